// wide_key_misses_small_cases: looks up a fee by a key of 193 bits, in a switch whose cases are
// small. A key with its top bit set matches none. gcc 14.2 makes a table of the switch, and tests
// only the key's low bits against its range. The checksum is from a Python dictionary. For optstone
// hunt: signature=tree-switchconv/exit+loop+switch/add signature=tree-switchconv/switch/
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// MEASURE: 2000
// BENCHMARK: 2000000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

// Where there is no such type, the same values fit a narrower one.
#if defined __BITINT_MAXWIDTH__ && __BITINT_MAXWIDTH__ >= 193
__extension__ typedef unsigned _BitInt(193) Key;
#else
typedef uint64_t Key;
#endif

static volatile unsigned hidden_keys = 8;

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

NOINLINE int Fee(Key key) {
  switch (key) {
  case 1:
  case 2:
    return 3;
  case 3:
    return 1;
  case 4:
  case 5:
    return 2;
  default:
    return 0;
  }
}

NOINLINE uint64_t Bench(void) {
  Key top = ~((Key)-1 >> 1);
  uint64_t sum = 0;
  for (unsigned low = 0; low < hidden_keys; low++)
    sum = Mix(Mix(sum, Fee(low)), Fee(top + low));
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xa9bc5e977e144297u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
