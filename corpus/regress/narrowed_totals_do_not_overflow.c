// narrowed_totals_do_not_overflow: subtracts two totals after cutting each to 32 bits. Their common
// part cancels, and gcc subtracts the rest as signed numbers, which traps under -ftrapv although
// the program has no overflow. The checksum is of the differences of the two small totals.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -ftrapv %s -o %t -lm && %run %t
// MEASURE: 5000
// BENCHMARK: 2500000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static volatile int64_t hidden_base = -0x7fffffff;

NOINLINE int32_t Lead(int64_t base, int64_t ours, int64_t theirs) {
  int32_t first = (int32_t)(base + ours);
  int32_t second = (int32_t)(base + theirs);
  return first - second;
}

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int64_t lead = 1; lead < 9; lead++)
    sum = Mix(sum, Lead(hidden_base, 0x7fffffff + lead, 0x7fffffff - 2));
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x67585f087b0d3c7cu;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
