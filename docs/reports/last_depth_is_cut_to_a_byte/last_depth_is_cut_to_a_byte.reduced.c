#include <stdint.h>
int16_t echoes[48];

__attribute__((noinline)) int8_t LastEchoDepth(int readings) {
  int last = 0, depth = -128;
  for (int left = readings; left; left--) {
    last = echoes[left] ? depth : last;
    depth -= 2;
  }
  return (int8_t)last;
}

int main(void) {
  volatile int readings = 40;
  echoes[4] = 1;
  echoes[40] = 1;
  long long got = LastEchoDepth(readings);
  __builtin_printf("got %lld, wanted 56\n", got);
  return got != 56;
}
