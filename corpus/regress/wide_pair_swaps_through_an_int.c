// wide_pair_swaps_through_an_int: swaps two integers of 193 bits through an int, once in each turn.
// gcc 14 overwrites one of them before it has read it. The values fit an int, so an even number of
// turns leaves each where it was, and an odd number exchanges them. For optstone hunt:
// signature=unknown/loop/
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// MEASURE: 3000
// BENCHMARK: 1500000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

// Where there is no such type, the same values fit a narrower one.
#if defined __BITINT_MAXWIDTH__ && __BITINT_MAXWIDTH__ >= 193
__extension__ typedef unsigned _BitInt(193) Ticket;
#else
typedef uint64_t Ticket;
#endif

static volatile int hidden_most = 6;

NOINLINE Ticket Second(Ticket first, Ticket second, int swaps) {
  for (int turn = 0; turn < swaps; turn++) {
    int held = (int)first;
    first = second;
    second = held;
  }
  return second;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int swaps = 0; swaps < hidden_most; swaps++)
    sum = Mix(sum, (uint64_t)Second(10 + swaps, 70 + swaps, swaps));
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xbe64534562d342d1u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
