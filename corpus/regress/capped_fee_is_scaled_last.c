// capped_fee_is_scaled_last: caps an unsigned fee, and multiplies it by a negative factor. gcc
// moves that factor into both arms of the minimum, where the products wrap and compare the other
// way. The checksum is of three times the lesser of six times the weight and 12.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -DONE_EXPRESSION %s -o %t -lm && %run %t
// MEASURE: 5000
// BENCHMARK: 2500000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static volatile unsigned hidden_heaviest = 13;

// The front end makes the slip at every level, so only one RUN line has the whole expression.
#ifdef ONE_EXPRESSION
NOINLINE unsigned Debit(unsigned weight) { return (weight * 6 < 12 ? weight * 6 : 12) * -3; }
#else
NOINLINE unsigned Debit(unsigned weight) {
  unsigned fee = weight * 6 < 12 ? weight * 6 : 12;
  return fee * -3;
}
#endif

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (unsigned weight = 0; weight < hidden_heaviest; weight++)
    sum = Mix(sum, -Debit(weight));
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xeb2adbf62ab9492bu;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
