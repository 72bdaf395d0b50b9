#include <fenv.h>
#include <math.h>
#include <stdint.h>

static uint64_t Mix(uint64_t sum, uint64_t value) { return sum * 6364136223846793005u + value + 1; }

__attribute__((noinline)) double KnownBalance(void) {
  double paid = 1.5, owed = 1.5;
  return paid - owed;
}

__attribute__((noinline)) double HiddenBalance(void) { return 0; }

__attribute__((noinline)) uint64_t Bench(void) {
  static double (*volatile balances[])(void) = {KnownBalance, HiddenBalance};
  fesetround(FE_DOWNWARD);
  volatile double known = balances[0](), hidden = balances[1]();
  return Mix(Mix(0, known == 0 && hidden == 0), !signbit(known) == !signbit(hidden));
}

int main(void) {
  unsigned long long got = Bench();
  __builtin_printf("got %llu, wanted 12728272447693586011\n", got);
  return got != 12728272447693586011u;
}
