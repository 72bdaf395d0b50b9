// constant_root_rounds_upward: takes the square root of 2 while rounding upward, once from a
// constant and once from a hidden value. IEEE 754 makes the two equal, and 1414 thousandths. With
// -frounding-math, clang still folds the root of the absolute value of a constant, and rounds it to
// nearest. Without that flag a compiler may do so, and then both values are hidden. For optstone
// hunt: signature=aggressive-instcombine//fabs+real+sqrt
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -frounding-math -DROUNDING_MATH %s -o %t -lm && %run %t
// MEASURE: 20000
// BENCHMARK: 5000000

#include <fenv.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static volatile float hidden_area = -2, hidden_scale = 1 << 23;

#ifdef ROUNDING_MATH
#define AREA -2.0f
#else
#define AREA hidden_area
#endif

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

NOINLINE float KnownSide(void) { return sqrtf(fabsf(AREA)); }

NOINLINE float HiddenSide(void) { return sqrtf(fabsf(hidden_area)); }

NOINLINE uint64_t Bench(void) {
  // The calls are hidden too, since gcc moves arithmetic across fesetround.
  static float (*volatile sides[])(void) = {KnownSide, HiddenSide};
  fesetround(FE_UPWARD);
  volatile float known = sides[0](), hidden = sides[1]();
  fesetround(FE_TONEAREST);
  uint64_t sum = Mix((int32_t)(known * 1000), (int32_t)(hidden * 1000));
  return Mix(sum, (int32_t)(hidden * hidden_scale) - (int32_t)(known * hidden_scale));
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xad01b536edec86b2u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
