// atomic_balance_keeps_its_sign: multiplies an atomic, negative balance by a floating-point rate,
// with `*=`. clang converts the balance as if it were unsigned. Each result is one and a half times
// the last, cut toward zero. For optstone hunt: signature=unknown/atomic/multiply+real
// signature=unknown/atomic/divide signature=unknown/atomic/shift
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -DSHARED %s -o %t -lm && %run %t
// MEASURE: 5000
// BENCHMARK: 2500000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

// gcc needs libatomic for such an assignment. clang's front end makes the slip at every level, so
// only one RUN line has the atomic.
#if defined __clang__ && defined SHARED
static _Atomic int balance;
#else
static int balance;
#endif
static volatile int hidden_balance = -10;

NOINLINE void Accrue(void) { balance *= 1.5; }

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  balance = hidden_balance;
  for (int year = 0; year < 6; year++) {
    Accrue();
    sum = Mix(sum, -(int64_t)balance);
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x8bb54ea02832bed3u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
