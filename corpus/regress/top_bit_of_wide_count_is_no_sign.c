// top_bit_of_wide_count_is_no_sign: converts unsigned counts of 512 bits to the quad type. clang
// takes the top bit for a sign. Each count is a power of two, so halving the result as often as its
// exponent says leaves 1, and the checksum is of those exponents.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// MEASURE: 30
// BENCHMARK: 15000

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

// Where there are no such types, narrower ones stand in.
#if defined __BITINT_MAXWIDTH__ && __BITINT_MAXWIDTH__ >= 512 && defined __SIZEOF_FLOAT128__
__extension__ typedef unsigned _BitInt(512) Count;
__extension__ typedef __float128 Real;
enum { TOP = 511 };
#else
typedef uint64_t Count;
typedef double Real;
enum { TOP = 63 };
#endif

static volatile int hidden_counts = 3;

NOINLINE Real AsReal(const Count *count) { return *count; }

NOINLINE uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int below = 0; below < hidden_counts; below++) {
    Count count = (Count)1 << (TOP - below);
    int halvings = 0;
    for (Real real = AsReal(&count); real > 1; real /= 2)
      halvings++;
    sum = Mix(sum, TOP - halvings);
  }
  return sum;
}

int main(int argc, char **argv) {
  int iterations = argc > 1 ? atoi(argv[1]) : 1;
  uint64_t got = Bench(), want = 0x190380fc9abaac46u;
  for (int n = 1; n < iterations && got == want; n++)
    got = Bench();
  if (got == want)
    return 100;
  printf("got checksum %llx, wanted %llx\n", (unsigned long long)got, (unsigned long long)want);
  return 255;
}
