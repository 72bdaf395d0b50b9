/* { dg-do run } */
/* { dg-require-effective-target bitint } */
/* { dg-options "-O2" } */

#include <stdint.h>
static long long got;

static void Observe(long long value) {
  static int seen;
  got = value;
}

typedef unsigned _BitInt(193) Ticket;
static volatile int hidden_most = 6;

__attribute__((noinline)) Ticket Second(Ticket first, Ticket second, int swaps) {
  for (int turn = 0; turn < swaps; turn++) {
    int held = (int)first;
    first = second;
    second = held;
  }
  return second;
}

__attribute__((noinline)) uint64_t Bench(void) {
  uint64_t sum = 0;
  for (int swaps = 0; swaps < hidden_most; swaps++)
    Observe((uint64_t)Second(10 + swaps, 70 + swaps, swaps));
  return sum;
}

int main(void) {
  unsigned long long checksum = Bench();
  __builtin_printf("got %lld, wanted 15\n", got);
  return got != 15;
}
