// whole_degrees_have_no_minus_zero: converts temperatures to int and back. With -fno-trapping-math,
// gcc makes one rounding instruction of that, which keeps the sign of a zero. An integer zero
// converts to +0, so only the results from -1 down have their sign set.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 %{simd} -fno-trapping-math %s -o %t -lm && %run %t
// MEASURE: 5000
// BENCHMARK: 2500000

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static volatile double hidden_lowest = -2.5;

NOINLINE double WholeDegrees(double degrees) { return (int)degrees; }

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (double degrees = hidden_lowest; degrees < 3; degrees++) {
    double whole = WholeDegrees(degrees);
    sum = Mix(Mix(sum, !!signbit(whole)), (int)(whole + 2));
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xc769275488e766bau;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
