/* { dg-do run } */
/* { dg-options "-O2" } */

#include <stdint.h>
uint32_t counter;

__attribute__((noinline)) int64_t Doubled(void) {
  int32_t amount = counter;
  int32_t before = __atomic_fetch_add(&counter, amount, 2);
  return before + amount;
}

int main(void) {
  counter = 3;
  long long got = Doubled();
  __builtin_printf("got %lld, wanted 6\n", got);
  return got != 6;
}
