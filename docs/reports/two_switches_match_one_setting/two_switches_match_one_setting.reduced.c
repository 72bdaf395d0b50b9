__attribute__((noinline)) int BothAt(int panel, int setting) {
  if ((panel & 1) == setting)
    if ((panel & 4) == setting)
      return 1;
  return 0;
}

int main(void) {
  volatile int panel = 1;
  volatile int setting = 1;
  long long got = BothAt(panel, setting);
  __builtin_printf("got %lld, wanted 0\n", got);
  return got != 0;
}
