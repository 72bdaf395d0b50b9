// even_balance_rounds_to_minus_zero: subtracts a number from itself while rounding downward, once
// as a constant and once as a hidden value. IEEE 754 makes both differences zeros of one sign,
// which is minus. With -frounding-math, gcc and clang still fold the first to +0, since it is
// exact. Without that flag a compiler may do so, and then both values are hidden. For optstone
// hunt: signature=early-cse//add+real
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -frounding-math -DROUNDING_MATH %s -o %t -lm && %run %t
// MEASURE: 20000
// BENCHMARK: 10000000

#include <fenv.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

static volatile double hidden_price = 1.5;

#ifdef ROUNDING_MATH
#define PRICE 1.5
#else
#define PRICE hidden_price
#endif

NOINLINE double KnownBalance(void) {
  double paid = PRICE, owed = PRICE;
  return paid - owed;
}

NOINLINE double HiddenBalance(void) {
  double paid = hidden_price, owed = hidden_price;
  return paid - owed;
}

NOINLINE uint64_t Bench(void) {
  // The calls are hidden too, since gcc moves arithmetic across fesetround.
  static double (*volatile balances[])(void) = {KnownBalance, HiddenBalance};
  fesetround(FE_DOWNWARD);
  volatile double known = balances[0](), hidden = balances[1]();
  fesetround(FE_TONEAREST);
  return Mix(Mix(0, known == 0 && hidden == 0), !signbit(known) == !signbit(hidden));
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0xb0a3e85a992afe5cu;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
