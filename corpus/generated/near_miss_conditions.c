// near_miss_conditions: ranges, known bits, and branches that become values. Each case is one small
// function, followed by its inputs. The wanted results come from the generator's evaluator, and no
// compiler. `optstone generate` writes this file: do not edit it. Most cases are built only with
// -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O1 -fno-tree-fre -fno-tree-forwprop -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// MEASURE: 2
// BENCHMARK: 500

// clang-format off
// Cases that need GNU C are under #if, and a case may switch on a truth value.
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wswitch-bool"
// Some helpers serve only the cases under ALL. Nested records are cleared with one pair of braces.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#define _XOPEN_SOURCE 700
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))
static double Real(uint64_t at) {
  static const double reals[] = {0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 2.5, -2.5, 3.0, -3.0, 128.0, -128.0, 4.0, 9.0, 127.0, 255.0, 256.0, 65536.0, 16777216.0, 2147483648.0, -2147483648.0, 4294967296.0, 9.223372036854776e+18, (double)INFINITY, (double)-INFINITY, (double)NAN};
  return reals[at];
}
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
#define HIDDEN(type, constraint, value)                                                            \
  __extension__({                                                                                  \
    type hidden = value;                                                                           \
    __asm__("" : constraint(hidden));                                                              \
    hidden;                                                                                        \
  })
#define WRAPPED(op, type, a, b) \
  ({ type r_; __builtin_##op##_overflow(a, b, &r_); r_; })

// Each row of a case's inputs holds the wanted result, a number that chooses what the arrays are
// filled with, and the arguments. A result is the returned value, mixed with the arrays' checksums.
#define HARNESS __attribute__((noinline, cold)) static
enum Element { BOOL, I8, U8, I16, U16, I32, U32, I64, U64, FLOAT, DOUBLE };
struct Array {
  void *start;
  int length;
  enum Element element;
  int letter;
};
struct Case {
  const char *name;
  int number;
  const uint64_t *inputs;
  int rows, columns;
  const uint64_t *palette;
  const struct Array *arrays;
};

static uint64_t Noise(uint64_t n) {
  n = (n % 4096 + 1) * 0x9e3779b97f4a7c15u;
  n = (n ^ n >> 29) * 0xbf58476d1ce4e5b9u;
  return n ^ n >> 32;
}

static uint64_t Datum(const uint64_t *palette, unsigned fill, uint64_t noise) {
  static const uint8_t tiny[] = {0, 0, 0, 1, 1, 1, 2, 3};
  switch (fill % 6) {
  case 0: return noise;
  case 1: return palette[noise & 7];
  case 2: return palette[noise >> 8 & (fill % 12 > 6 ? 63 : 15) ? fill / 6 % 8 : noise & 7];
  case 3: return (noise & 7) - 4;
  case 4: return (noise & 7) * 5;
  default: return tiny[noise & 7];
  }
}

static double Halved(uint64_t datum) { return datum == 1ull << 63 ? NAN : (int8_t)datum / 2.0; }

// The harness reaches the arrays through volatile, so that only the cases are put to the test.
#define AT(type) ((volatile type *)array->start)[i]

HARNESS void Fill(const struct Array *array, const uint64_t *palette, unsigned fill) {
  for (int i = 0; i < array->length; i++) {
    uint64_t datum = Datum(palette, fill, Noise(fill * 61 + array->letter * 517 + i));
    switch (array->element) {
    case BOOL: AT(bool) = datum; break;
    case I8: case U8: AT(uint8_t) = datum; break;
    case I16: case U16: AT(uint16_t) = datum; break;
    case I32: case U32: AT(uint32_t) = datum; break;
    case I64: case U64: AT(uint64_t) = datum; break;
    case FLOAT: AT(float) = Halved(datum); break;
    case DOUBLE: AT(double) = Halved(datum); break;
    }
  }
}

static uint64_t Bits(double real) {
  uint64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return real == real ? bits : 1;
}

HARNESS uint64_t Checksum(const struct Array *array) {
  uint64_t sum = 0;
  for (int i = 0; i < array->length; i++) {
    uint64_t value = 0;
    switch (array->element) {
    case BOOL: case U8: value = AT(uint8_t); break;
    case I8: value = AT(int8_t); break;
    case I16: value = AT(int16_t); break;
    case U16: value = AT(uint16_t); break;
    case I32: value = AT(int32_t); break;
    case U32: value = AT(uint32_t); break;
    case I64: case U64: value = AT(uint64_t); break;
    case FLOAT: value = Bits(AT(float)); break;
    case DOUBLE: value = Bits(AT(double)); break;
    }
    sum += (array->element >= I64 ? value ^ value >> 32 : value) * (Noise(i) | 1);
  }
  return sum;
}

static uint64_t Call(int number, const uint64_t *in);

HARNESS bool Passes(const struct Case *test) {
  for (int row = 0; row < test->rows; row++) {
    const uint64_t *input = test->inputs + row * test->columns;
    for (const struct Array *array = test->arrays; array && array->start; array++)
      Fill(array, test->palette, input[1]);
    uint64_t got = Call(test->number, input + 2);
    for (const struct Array *array = test->arrays; array && array->start; array++)
      got = got * 31 + Checksum(array);
    if (got != input[0]) {
      printf("case %s: got %#llx, wanted %#llx (input %d)\n", test->name, (unsigned long long)got,
             (unsigned long long)input[0], row);
      return false;
    }
  }
  return true;
}

static sigjmp_buf recovery;
static void Recover(int number) { siglongjmp(recovery, number); }

// A case that crashes is named too, and the rest still run.
HARNESS bool Survives(const struct Case *test) {
  switch (sigsetjmp(recovery, 1)) {
  case 0:
    return Passes(test);
  case SIGVTALRM:
    printf("case %s: got a hang, wanted a result\n", test->name);
    return false;
  default:
    printf("case %s: got a crash, wanted a result\n", test->name);
    return false;
  }
}

// The cases are odd on purpose: they mix signs, compare a value with itself and overflow fields.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wall"
#pragma GCC diagnostic ignored "-Wextra"
#pragma GCC diagnostic ignored "-Wabsolute-value"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Wbool-operation"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wint-in-bool-context"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Woverflow"
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wrestrict"
#pragma GCC diagnostic ignored "-Wshift-count-negative"
#pragma GCC diagnostic ignored "-Wshift-count-overflow"
#pragma GCC diagnostic ignored "-Wshift-negative-value"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wconstant-conversion"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

int32_t a4_i32[4];
int64_t a4_i64[4];
uint64_t a4_u64[4];
int32_t a8_i32[8];
uint16_t a8_u16[8];
uint64_t a8_u64[8];
uint8_t a8_u8[8];
uint8_t a96_u8[96];
int16_t g_i16;
int32_t g_i32;
int64_t g_i64;
uint32_t g_u32;
uint64_t g_u64;
uint8_t g_u8;
uint32_t h_u32;
int32_t o4_i32[4];
int64_t o4_i64[4];
uint32_t o4_u32[4];
uint64_t o4_u64[4];
uint8_t o96_u8[96];
uint8_t s16_u8[16];

#if defined ALL
// From the sketch absorbing_operand_skipped.
NOINLINE int32_t conditions_51282495(int32_t x, int32_t y) {
  if (y == 0)
    return 0;
  return x % y;
}
static const uint64_t conditions_51282495_inputs[] = {
    0, 0, -1, -1,
    0, 0, -1, 0,
    1, 0, 1, 3,
    0, 0, 0, 1,
    -1, 0, -1, 3,
    0, 0, 3, -1,
    0, 0, 1, 1,
    0, 0, 1, 0,
    0, 0, 1, -1,
    0, 0, -1, 1,
    0, 0, 0, -1,
    0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch absorbing_operand_skipped.
NOINLINE uint64_t conditions_72557752(uint64_t x, uint64_t y) {
  int32_t t = y == 0xffffffffffffffffull;
  if (t)
    return x;
  uint64_t t2 = y | x;
  return t2;
}
static const uint64_t conditions_72557752_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    -1, 0, -1, -1,
    3, 0, 3, 3,
    -1, 0, -1, 3,
    1, 0, 1, -1,
    -1, 0, -1, 1,
    0, 0, 0, -1,
    3, 0, 3, 0,
    3, 0, 1, 3,
    -1, 0, -1, 0,
    3, 0, 3, -1,
};
#endif

#if defined ALL
// From the sketch absorbing_operand_skipped.
NOINLINE uint64_t conditions_82923447(uint64_t x, uint64_t y) {
  if (y == 0ull)
    return 0ull;
  return y & x;
}
static const uint64_t conditions_82923447_inputs[] = {
    0, 0, 0, 1,
    1, 0, 1, -1,
    0, 0, 1, 0,
    3, 0, 3, 3,
    3, 0, -1, 3,
    0, 0, 0, 3,
    1, 0, 1, 3,
    1, 0, 1, 1,
    1, 0, -1, 1,
    0, 0, 0, 0,
    3, 0, 3, -1,
    0, 0, -1, 0,
};
#endif

#if defined ALL
// From the sketch absorbing_operand_skipped.
NOINLINE uint32_t conditions_98294157(uint32_t x, uint32_t y) {
  if (y == 0xffffffffu)
    return 0xffffffffu;
  return y | x;
}
static const uint64_t conditions_98294157_inputs[] = {
    3, 0, 1, 3,
    0xffffffff, 0, 0xffffffff, 0,
    0xffffffff, 0, 1, 0xffffffff,
    1, 0, 0, 1,
    3, 0, 3, 0,
    0, 0, 0, 0,
    3, 0, 0, 3,
    1, 0, 1, 0,
    0xffffffff, 0, 0xffffffff, 1,
    1, 0, 1, 1,
    0xffffffff, 0, 3, 0xffffffff,
    3, 0, 3, 3,
};
#endif

#if defined ALL
// From the sketch address_or_null.
struct conditions_84876996_Pair {
  int32_t a;
  int32_t b;
};
struct conditions_84876996_Pair conditions_84876996_g;
NOINLINE int32_t conditions_84876996_entry(int32_t c) {
  struct conditions_84876996_Pair *p = c ? &conditions_84876996_g : (struct conditions_84876996_Pair *)0;
  p = HIDDEN(struct conditions_84876996_Pair *, "+r", p);
  int32_t *q = (int32_t *)0;
  if (p != (struct conditions_84876996_Pair *)0)
    q = &p[0].a;
  q = HIDDEN(int32_t *, "+r", q);
  int32_t t = 0;
  if (q == (int32_t *)0) {
    t = 1;
  } else {
    int32_t t2 = 0;
    if (q == &conditions_84876996_g.a) {
      t2 = 2;
    } else {
      t2 = 3;
    }
    t = t2;
  }
  return t;
}
NOINLINE int32_t conditions_84876996(int32_t c) {
  int32_t outcome = conditions_84876996_entry(c);
  conditions_84876996_g = (struct conditions_84876996_Pair){0};
  return outcome;
}
static const uint64_t conditions_84876996_inputs[] = {
    2, 0, 1,
    1, 0, 0,
};
#endif

#if defined ALL
// From the sketch address_or_null.
struct conditions_8974633_Pair {
  int32_t a;
  int32_t b;
};
struct conditions_8974633_Pair conditions_8974633_g;
NOINLINE int32_t conditions_8974633_entry(int32_t c) {
  struct conditions_8974633_Pair *p = c ? &conditions_8974633_g : (struct conditions_8974633_Pair *)0;
  p = HIDDEN(struct conditions_8974633_Pair *, "+r", p);
  int32_t *q = (int32_t *)0;
  if (p != (struct conditions_8974633_Pair *)0)
    q = &p[0].b;
  q = HIDDEN(int32_t *, "+r", q);
  int32_t t = 0;
  if (q == (int32_t *)0) {
    t = 1;
  } else {
    int32_t t2 = 0;
    if (q == &conditions_8974633_g.a) {
      t2 = 2;
    } else {
      t2 = 3;
    }
    t = t2;
  }
  return t;
}
NOINLINE int32_t conditions_8974633(int32_t c) {
  int32_t outcome = conditions_8974633_entry(c);
  conditions_8974633_g = (struct conditions_8974633_Pair){0};
  return outcome;
}
static const uint64_t conditions_8974633_inputs[] = {
    3, 0, 1,
    1, 0, 0,
};
#endif

#if defined ALL
// From the sketch addresses_compared.
NOINLINE int32_t conditions_32771151(int32_t i) {
  uint64_t *p = a8_u64 + i;
  uint64_t *q = (i & 2) ? a8_u64 + 1 : a8_u64 + 1;
  if (p == a8_u64 + 1 && q == a8_u64 + 3)
    return (p == q) + 2 * (p != a8_u64 + 2) + 4 * (q < a8_u64 + 1);
  return 9 + (p == a8_u64 + 2);
}
static const uint64_t conditions_32771151_inputs[] = {
    0xee5e291f7881f, 155, 1,
    0x5bf39b41f129a22, 130, 2,
    0x8e2e104901d3aeef, 31, 0,
    0xd3d9d52a0a7d2b4d, 198, 3,
    0xc6de5b375d7c5e8d, 126, 2,
    0x4c6ec4c84403598d, 137, 2,
    0x1a2f52a4f88053ae, 157, 0,
    0x7bf834909e0a9341, 26, 4,
    0xb075a5d66708007, 8, 0,
    0x326ae7f98dd57cb6, 89, 1,
    0x43bd381224f7adb4, 29, 0,
    0xf0c2658651c3bc09, 60, 1,
};
static const uint64_t conditions_32771151_palette[] = {8, 2, 0x7ffffffe, -3, 0x80000000, 6, 0xc913774c29b64440, 3};
static const struct Array conditions_32771151_arrays[] = {{a8_u64, 8, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_13772488(int64_t x) {
  if (((int8_t)x & (int8_t)12) != 0) {
    __builtin_unreachable();
  }
  return (x & 12ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_13772488_inputs[] = {
    0xffffffffffff, 0, -256,
    1, 0, 1,
    0, 0, 16,
    1, 0, 65536,
    16384, 0, 0x40000000,
    0, 0, 0,
    65536, 0, 0x100000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_15286336(int64_t x) {
  if (((int64_t)x & -16ll) == 0) {
    __builtin_unreachable();
  }
  return (x & -16ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_15286336_inputs[] = {
    0x100010000, 0, 0x100000000,
    0xfffffffffeff, 0, -256,
    0xfffffffffff4, 0, -1,
    65541, 0, 65540,
    16, 0, 16,
    0x40004000, 0, 0x40000000,
    65537, 0, 65536,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_2667880(int64_t x) {
  if (((int16_t)x & (int16_t)12) != 4) {
    __builtin_unreachable();
  }
  return (x & 12ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_2667880_inputs[] = {
    8, 0, 4,
    9, 0, 5,
    9, 0, 65540,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_32159446(int64_t x) {
  if (((int64_t)x & 12ll) != 0) {
    __builtin_unreachable();
  }
  return (x & 12ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_32159446_inputs[] = {
    0xffffffffffff, 0, -256,
    1, 0, 1,
    1, 0, 65536,
    0, 0, 0,
    16384, 0, 0x40000000,
    65536, 0, 0x100000000,
    0, 0, 16,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_48454344(int64_t x) {
  int64_t t = (int64_t)x;
  int64_t t2 = t & 3ll;
  int32_t t3 = t2 != 1;
  if (t3) {
    __builtin_unreachable();
  }
  int64_t t4 = x & 5;
  int64_t t5 = (x & 3ll) + t4;
  return t5 + ((uint64_t)x >> 16);
}
static const uint64_t conditions_48454344_inputs[] = {
    6, 0, 5,
    2, 0, 1,
};
#endif

#if defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_52611186(int64_t x) {
  if (((int64_t)x & -16ll) != 0) {
    __builtin_unreachable();
  }
  return (x & -16ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_52611186_inputs[] = {
    5, 0, 5,
    0, 0, 0,
    1, 0, 1,
    4, 0, 4,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_69187709(int64_t x) {
  if (((uint8_t)x & (uint8_t)12) != 0) {
    __builtin_unreachable();
  }
  return (x & 12ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_69187709_inputs[] = {
    0xffffffffffff, 0, -256,
    1, 0, 1,
    0, 0, 16,
    1, 0, 65536,
    16384, 0, 0x40000000,
    0, 0, 0,
    65536, 0, 0x100000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_85606891(int64_t x) {
  if (((int16_t)x & (int16_t)12) != 0) {
    __builtin_unreachable();
  }
  return (x & 12ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_85606891_inputs[] = {
    0xffffffffffff, 0, -256,
    1, 0, 1,
    1, 0, 65536,
    0, 0, 0,
    16384, 0, 0x40000000,
    0, 0, 16,
    65536, 0, 0x100000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_8889898(int64_t x) {
  if (((int16_t)x & (int16_t)-16) != 0) {
    __builtin_unreachable();
  }
  return (x & -16ll) + (x & 5) + ((uint64_t)x >> 16);
}
static const uint64_t conditions_8889898_inputs[] = {
    0x100010000, 0, 0x100000000,
    1, 0, 1,
    5, 0, 5,
    0, 0, 0,
    65541, 0, 65540,
    4, 0, 4,
    0x40004000, 0, 0x40000000,
    65537, 0, 65536,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch assumed_bits.
NOINLINE uint64_t conditions_90679780(uint64_t x) {
  uint64_t t = (uint64_t)x;
  if ((t & 129ull) != 0) {
    __builtin_unreachable();
  }
  uint64_t t2 = x & 129ull;
  uint64_t t3 = x & 5;
  uint64_t t4 = t2 + t3;
  uint64_t t5 = (uint64_t)x;
  uint64_t t6 = t4 + (t5 >> 16);
  return t6;
}
static const uint64_t conditions_90679780_inputs[] = {
    0xffffffffffff, 0, -256,
    4, 0, 4,
    0, 0, 0,
    1, 0, 65536,
    16384, 0, 0x40000000,
    5, 0, 65540,
    0, 0, 16,
    65536, 0, 0x100000000,
};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_1570138(int64_t x, int32_t n) {
  g_i64 = x;
  int64_t old = __atomic_fetch_or(&g_i64, 1ull << n, __ATOMIC_RELAXED);
  uint64_t t = old & (1ull << n);
  int64_t bit = t;
  return bit == 1;
}
static const uint64_t conditions_1570138_inputs[] = {
    0xdce39627a98ca879, 77, 1, 13,
    0xf202f377da73aa7c, 48, 5, 0,
    0x83c13bc380000000, 99, 0x7fffffffffffffff, 2,
    0x2bca2443238e3f8e, 236, 0x4c50b47e, 1,
    0x28025c5fe1f621e4, 217, 0, 2,
    0x782778700000000, 62, -2, 0,
    0x782778700000000, 55, -1, 2,
    0x8f21c34c310f2000, 224, 0x8000000000000000, 13,
    0x5cdd0e83ddf5cf0e, 77, 0xffffffff80000001, 13,
    0x5e01c547e978996b, 80, 2, 0,
    0x12e2ff0fb10f2000, 136, 0, 13,
    0x5e01c547e978996b, 0, 2, 0,
};
static const uint64_t conditions_1570138_palette[] = {0x8000000000000000, 1, 0x4c50b47d, 3, 0, 0, 0x8000000000000001, 1};
static const struct Array conditions_1570138_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_21950344(uint64_t x, int32_t n) {
  g_u64 = x;
  uint64_t old = __atomic_fetch_xor(&g_u64, 4, __ATOMIC_RELAXED);
  uint64_t t = old & 4;
  uint64_t bit = t;
  return bit;
}
static const uint64_t conditions_21950344_inputs[] = {
    0x2dcaba783a13e335, 136, 0xba72b931b8b4c0a8, 13,
    0x94012e2ff0fb116e, 22, 6, 13,
    0xa441209c61f621e4, 227, 0x8000000000000000, 13,
    0x28025c5fe1f621e4, 158, 0, 0,
    0xabc3982361f62260, 172, 0x7fffffffffffffff, 2,
    0xf202f377da73aa5d, 164, 1, 0,
    0x2f84d3e6e1f62260, 204, -1, 0,
    0x598908c6e9c8d61f, 106, 32767, 1,
    0x970ae935f14b4d2a, 128, -32767, 13,
    0xf9856afeda73aad9, 172, -2, 13,
    0x738e589ea632a1e4, 78, 32768, 13,
    0x94012e2ff0fb116e, 0, 6, 0,
};
static const uint64_t conditions_21950344_palette[] = {0x17ee6973607f7d5, 9, 1, 9, 4, -1, 3, 8};
static const struct Array conditions_21950344_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_46333757(uint64_t x, int32_t n) {
  g_u64 = x;
  uint64_t old = __atomic_fetch_xor(&g_u64, 4, __ATOMIC_RELAXED);
  uint64_t bit = old & 4;
  return bit == 1;
}
static const uint64_t conditions_46333757_inputs[] = {
    0xf202f377da73aa5d, 191, 1, 1,
    0x2f84d3e6e1f621e4, 60, -1, 2,
    0x2862831ed69b75a3, 231, -8192, 1,
    0, 210, 4, 13,
    0x4207ac379e5fee25, 164, 9, 13,
    0xa441209c61f621e4, 9, 0x8000000000000000, 0,
    0xabc3982361f621e4, 180, 0x7fffffffffffffff, 2,
    0x28025c5fe1f621e4, 187, 0, 1,
    0xc3860216d2f132d6, 28, -3, 13,
    0x2f84d3e6e1f621e4, 99, -1, 13,
    0x2f84d3e6e1f621e4, 211, -1, 13,
    0x2f84d3e6e1f621e4, 90, -1, 13,
};
static const uint64_t conditions_46333757_palette[] = {16, 0xffffffff80000001, -1, 1, 0xfe9e2a5fc4b74478, 5, 8192, -2};
static const struct Array conditions_46333757_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_5340776(uint64_t x, int32_t n) {
  g_u64 = x;
  uint64_t old = __atomic_fetch_xor(&g_u64, 3ull << n, __ATOMIC_RELAXED);
  uint64_t bit = old & (3ull << n);
  return bit;
}
static const uint64_t conditions_5340776_inputs[] = {
    0xc08434f96dd769e, 191, 8, 1,
    0x9b83a5b6f0fb1130, 237, -2, 0,
    0x8de85b5caf910b56, 42, 0x6c323953d00d517, 0,
    0x402b74b613390000, 99, -1, 13,
    0xfbc850e325e26720, 180, 0x7fffffffffffffff, 2,
    0x860421a7cb6ebb4f, 231, 1, 1,
    0xb4e7c16b932d6000, 90, 0x8000000000000000, 13,
    0xbc038a8fd2f132d6, 187, 0, 1,
    0x138abad696dd7812, 187, -3, 2,
    0xc08434f96dd769e, 60, 2, 2,
    0xccaa2b5f042870f2, 210, 2, 13,
    0xccaa2b5f042870f2, 211, 2, 13,
};
static const uint64_t conditions_5340776_palette[] = {0, 0xffffffff80000001, -10, 1, 0xfe9e2a5fc4b74478, 5, 0x8000000000000001, -2};
static const struct Array conditions_5340776_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_80345252(uint64_t x, int32_t n) {
  g_u64 = x;
  uint64_t old = __atomic_fetch_xor(&g_u64, 3ull << n, __ATOMIC_RELAXED);
  uint64_t bit = old & (1ull << n);
  return bit;
}
static const uint64_t conditions_80345252_inputs[] = {
    0x5e01c547e978996b, 208, 0, 0,
    0x37100a061e124d51, 32, 0x87da5f5e098ae9b3, 1,
    0x65843ccee978998a, 175, -1, 0,
    0xbead1ed6de9c1b4f, 133, 7, 13,
    0x4207ac379e5fee25, 208, 1, 2,
    0x28025c5fe1f62222, 18, 2, 1,
    0xb4e7c16b932d6000, 4, 0x8000000000000000, 13,
    0xc62f965dde9ffb4f, 171, -8, 13,
    0x3fc4c65352f13314, 82, 0x7fffffffffffffff, 1,
    0x52ae4d06cf972c41, 202, 9, 13,
    0xc3860216d2f13314, 98, -1, 1,
    0xd608da678f5aff17, 27, 3, 2,
};
static const uint64_t conditions_80345252_palette[] = {0x7ffffffe, 0xffffffff80000001, 8, 1, -1, 3, 0x7ca1cf9c452347ce, 1};
static const struct Array conditions_80345252_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_81257131(int64_t x, int32_t n) {
  g_i64 = x;
  int64_t old = __atomic_fetch_or(&g_i64, 1ull << n, __ATOMIC_RELAXED);
  uint64_t t = old & (1ull << n);
  int64_t bit = t;
  return !bit;
}
static const uint64_t conditions_81257131_inputs[] = {
    0xdce39627a98ca898, 77, 1, 13,
    0xf202f377da73aa5d, 48, 5, 0,
    0x83c13bc380000000, 99, 0x7fffffffffffffff, 2,
    0x2bca2443238e3f8e, 236, 0x4c50b47e, 1,
    0x28025c5fe1f62203, 217, 0, 2,
    0x78277870000001f, 62, -2, 0,
    0x782778700000000, 55, -1, 2,
    0x8f21c34c310f201f, 224, 0x8000000000000000, 13,
    0x5e01c547e978998a, 80, 2, 0,
    0x12e2ff0fb10f201f, 136, 0, 13,
    0x5e01c547e978998a, 0, 2, 0,
    0x12e2ff0fb10f201f, 4, 0, 13,
};
static const uint64_t conditions_81257131_palette[] = {0x8000000000000000, 1, 0x4c50b47d, 3, 0, 0, 0x8000000000000001, 1};
static const struct Array conditions_81257131_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_94692254(int64_t x, int32_t n) {
  g_i64 = x;
  int64_t old = __atomic_fetch_or(&g_i64, 1ull << n, __ATOMIC_RELAXED);
  uint64_t t = old & (1ull << n);
  int64_t bit = t;
  return bit;
}
static const uint64_t conditions_94692254_inputs[] = {
    0xdce39627a98ca879, 77, 1, 13,
    0xf202f377da73aa7c, 48, 5, 0,
    0x83c13bc38000007c, 99, 0x7fffffffffffffff, 2,
    0x94012e2ff0fb1130, 83, 2, 1,
    0x28025c5fe1f621e4, 217, 0, 2,
    0x782778700000000, 62, -2, 0,
    0x78277870000007c, 55, -1, 2,
    0x8f21c34c310f2000, 224, 0x8000000000000000, 13,
    0x5e01c547e978996b, 80, 2, 0,
    0x12e2ff0fb10f2000, 136, 0, 13,
    0x5e01c547e978996b, 0, 2, 0,
    0x12e2ff0fb10f2000, 4, 0, 13,
};
static const uint64_t conditions_94692254_palette[] = {0x8000000000000000, 1, 0x100000000, 3, 0, 0, 0x8000000000000001, 1};
static const struct Array conditions_94692254_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_95382023(int64_t x, int32_t n) {
  g_i64 = x;
  int64_t old = __atomic_fetch_or(&g_i64, 3ull << n, __ATOMIC_RELAXED);
  uint64_t t = old & (3ull << n);
  int64_t bit = t;
  return bit;
}
static const uint64_t conditions_95382023_inputs[] = {
    0x4dc1d2db78892879, 53, 0x7ffffffffffffffe, 13,
    0x57873046c3ec43e7, 104, -11, 0,
    0xd608da678f5aff17, 21, 3, 2,
    0x98bda2697c57e386, 48, 0x91daeec45db6e21c, 1,
    0x782778700000174, 152, -1, 2,
    0x5e01c547e978996b, 235, 0, 0,
    0x2a994470baae879, 190, 1, 13,
    0x83c13bc380000174, 124, 0x7fffffffffffffff, 2,
    0xda4089846978996b, 219, 0x8000000000000000, 0,
    0x4dc1d2db787d8933, 223, 0x7ffffffffffffffe, 1,
    0x782778700000174, 219, -1, 2,
    0xdf0a150a590b61d4, 67, 0xf1b30925f50d1e4f, 1,
};
static const uint64_t conditions_95382023_palette[] = {8, 9, 0x7ffffffe, 0x80000000, 0xbeaefa7941504ce8, 8, 0x5a2ee32d878eb9b1, 9};
static const struct Array conditions_95382023_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_bit_tested.
NOINLINE uint64_t conditions_99756945(int64_t x, int32_t n) {
  g_i64 = x;
  int64_t old = __atomic_fetch_or(&g_i64, 1ull << n, __ATOMIC_RELAXED);
  uint64_t t = old & (1ull << n);
  int64_t bit = t;
  return bit != 0;
}
static const uint64_t conditions_99756945_inputs[] = {
    0xdce39627a98ca879, 77, 1, 13,
    0xf202f377da73aa7c, 48, 5, 0,
    0x83c13bc38000001f, 99, 0x7fffffffffffffff, 2,
    0x2bca2443238e3fad, 236, 0x4c50b47e, 1,
    0x28025c5fe1f621e4, 217, 0, 2,
    0x782778700000000, 62, -2, 0,
    0x78277870000001f, 55, -1, 2,
    0x8f21c34c310f2000, 224, 0x8000000000000000, 13,
    0x5cdd0e83ddf5cf0e, 77, 0xffffffff80000001, 13,
    0x5e01c547e978996b, 80, 2, 0,
    0x12e2ff0fb10f2000, 136, 0, 13,
    0x5e01c547e978996b, 0, 2, 0,
};
static const uint64_t conditions_99756945_palette[] = {0x8000000000000000, 1, 0x4c50b47d, 3, 0, 0, 0x8000000000000001, 1};
static const struct Array conditions_99756945_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_low_bit_tested.
NOINLINE bool conditions_16201835(int16_t x) {
  g_i16 = x;
  int16_t old = __atomic_fetch_or(&g_i16, 2, __ATOMIC_SEQ_CST);
  return old & 1;
}
static const uint64_t conditions_16201835_inputs[] = {
    0x6bfed1d00f04ef0e, 121, -2,
    0x860421a7cb6ebb6e, 98, 5,
    0xbc038a8fd2f132d6, 31, 6,
    0x35ff68e8078277a6, 171, -3,
    0x818b6526cbbef7a6, 12, 32767,
    0x5e01c547e978998a, 201, 1,
    0x94012e2ff0fb10f2, 3, 0,
    0x92f9eb82d0b77606, 35, -3914,
    0x94012e2ff0fb10f2, 145, 2,
    0x860421a7cb6ebb6e, 104, 7,
    0xbc038a8fd2f132d6, 50, 4,
    0x860421a7cb6ebb6e, 13, 5,
};
static const uint64_t conditions_16201835_palette[] = {1, 0, -1, 4, -32767, 2, 5, 7};
static const struct Array conditions_16201835_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_low_bit_tested.
NOINLINE bool conditions_22785251(int16_t x) {
  g_i16 = x;
  int16_t old = __atomic_fetch_or(&g_i16, 1, __ATOMIC_SEQ_CST);
  return (bool)(old & 1);
}
static const uint64_t conditions_22785251_inputs[] = {
    0x5e01c547e978996b, 78, 2,
    0x35ff68e8078277a6, 98, -1,
    0x5cfa829ac934fe7f, 35, -3914,
    0x860421a7cb6ebb6e, 145, 7,
    0xca009717f87d8879, 125, 0,
    0x818b6526cbbef7a6, 12, 32767,
    0x7e749ad934410898, 116, -32767,
    0xca009717f87d8898, 19, 1,
    0xdb4f77f61dcd7977, 31, 30062,
    0x860421a7cb6ebb6e, 104, 7,
    0x5e01c547e978998a, 50, 3,
    0xf202f377da73aa7c, 13, 5,
};
static const uint64_t conditions_22785251_palette[] = {0, 1, -6, 21384, -2, 1, -1, 6};
static const struct Array conditions_22785251_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_low_bit_tested.
NOINLINE bool conditions_2736543(int32_t x) {
  g_i32 = x;
  int32_t old = __atomic_fetch_and(&g_i32, -4, __ATOMIC_SEQ_CST);
  return old & 1;
}
static const uint64_t conditions_2736543_inputs[] = {
    0x961734b30488935b, 236, 0xf5d561f,
    0x5004b8bfc3ec43c8, 220, 10,
    31, 230, 1,
    0xd7fda3a01e09de1c, 66, -4,
    0, 1, 0,
    0xd7fda3a01e09de3b, 29, -3,
    0xd7fda3a01e09de3b, 159, -1,
    31, 217, 1,
    0xd43c67dc9e09de1c, 135, 0x7ffffffe,
    0, 132, 0,
    0x5004b8bfc3ec43c8, 235, 8,
    0, 208, 2,
};
static const uint64_t conditions_2736543_palette[] = {5, 0x7fffffff, 0x7ffffffe, 0xc0d57654, 0, 0x80000000, 0x7fffffff, 7};
static const struct Array conditions_2736543_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_low_bit_tested.
NOINLINE bool conditions_41015879(int32_t x) {
  g_i32 = x;
  int32_t old = __atomic_fetch_or(&g_i32, 1, __ATOMIC_SEQ_CST);
  return old & 1;
}
static const uint64_t conditions_41015879_inputs[] = {
    0xca009717f87d8879, 5, 0,
    0x860421a7cb6ebb6e, 14, 7,
    0x860421a7cb6ebb4f, 92, 6,
    0x79fbde58349144d0, 117, -7,
    0x35ff68e8078277a6, 236, -1,
    0xcdc1d2db787d8879, 73, 0xffffffff80000000,
    0xca009717f87d8898, 232, 1,
    0x323e2d24878277a6, 27, 0x7fffffff,
    0x5db3aecbafee6d0f, 31, 0xffffffffbc1c4fc6,
    0xca009717f87d8879, 53, 0,
    0xca009717f87d8879, 67, 0,
    0x1a054fd7bc69cc60, 70, 9,
};
static const uint64_t conditions_41015879_palette[] = {0x479b1ac6, 8, 0, 0xffffffff80000000, 0, 1, 9, -1};
static const struct Array conditions_41015879_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_low_bit_tested.
NOINLINE bool conditions_66691025(int32_t x) {
  g_i32 = x;
  int32_t old = __atomic_fetch_and(&g_i32, -2, __ATOMIC_SEQ_CST);
  return old & 1;
}
static const uint64_t conditions_66691025_inputs[] = {
    0x2a1862e2f583a44d, 236, 0xf5d561f,
    0xe405e6efb4e754ba, 220, 10,
    31, 230, 1,
    0x6bfed1d00f04ef0e, 66, -2,
    0, 1, 0,
    0xd7fda3a01e09de3b, 29, -3,
    0x6bfed1d00f04ef2d, 159, -1,
    31, 217, 1,
    0x683d960c8f04ef0e, 135, 0x7ffffffe,
    0, 132, 0,
    0x5004b8bfc3ec43c8, 235, 8,
    0x94012e2ff0fb10f2, 208, 2,
};
static const uint64_t conditions_66691025_palette[] = {5, 0x7fffffff, 0x7ffffffe, 0xc0d57654, 0, 0x80000000, 0x7fffffff, 7};
static const struct Array conditions_66691025_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_low_bit_tested.
NOINLINE bool conditions_69751774(int32_t x) {
  g_i32 = x;
  int32_t old = __atomic_fetch_and(&g_i32, -6, __ATOMIC_SEQ_CST);
  return old & 1;
}
static const uint64_t conditions_69751774_inputs[] = {
    0x2160683138d8269, 236, 0xf5d561f,
    0xe405e6efb4e754ba, 220, 10,
    31, 230, 1,
    0x43fc75702d0ecd2a, 66, -6,
    0, 1, 0,
    0xaffb47403c13bc57, 29, -3,
    0x43fc75702d0ecd49, 159, -1,
    31, 217, 1,
    0x403b39acad0ecd2a, 135, 0x7ffffffe,
    0, 132, 0,
    0x5004b8bfc3ec43c8, 235, 8,
    0x94012e2ff0fb10f2, 208, 2,
};
static const uint64_t conditions_69751774_palette[] = {5, 0x7fffffff, 0x7ffffffe, 0xc0d57654, 0, 0x80000000, 0x7fffffff, 7};
static const struct Array conditions_69751774_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_low_bit_tested.
NOINLINE bool conditions_9631732(int16_t x) {
  g_i16 = x;
  int16_t old = __atomic_fetch_or(&g_i16, 3, __ATOMIC_SEQ_CST);
  return old & 1;
}
static const uint64_t conditions_9631732_inputs[] = {
    0x35ff68e807827787, 121, -2,
    0x860421a7cb6ebb6e, 98, 7,
    0x860421a7cb6ebb4f, 31, 6,
    0x35ff68e8078277a6, 171, -3,
    0x818b6526cbbef7a6, 12, 32767,
    0x5e01c547e978998a, 201, 1,
    0x5e01c547e978996b, 3, 0,
    0x5cfa829ac934fe7f, 35, -3914,
    0x5e01c547e978996b, 145, 2,
    0x860421a7cb6ebb6e, 104, 7,
    0x860421a7cb6ebb4f, 50, 6,
    0x860421a7cb6ebb6e, 13, 5,
};
static const uint64_t conditions_9631732_palette[] = {1, 0, -1, 8, -32767, 2, 9, 7};
static const struct Array conditions_9631732_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_33536095(int16_t x, int16_t y) {
  g_i16 = x;
  int16_t got = __atomic_fetch_and(&g_i16, y, __ATOMIC_RELAXED);
  int16_t r = (uint16_t)got & (uint16_t)y;
  return r == 0;
}
static const uint64_t conditions_33536095_inputs[] = {
    0xca009717f87d8879, 207, 1, 1,
    31, 66, -5, 4,
    0x5e01c547e978996b, 73, 32767, 3,
    0xc252b710c1ca9b80, 149, -26748, -26743,
    0x94012e2ff0fb10f2, 146, 7, -32766,
    0x818b6526cbbef787, 176, -1, 32767,
    31, 85, 0, -1,
    31, 201, 4, -32768,
    31, 211, -32768, 1,
    31, 66, 32767, 0,
    0x4a2d48b87c62fbb1, 56, -20743, -1,
    0xca009717f87d8879, 214, 3, -15051,
};
static const uint64_t conditions_33536095_palette[] = {4, 4, 38536, 4, 4, -1, 6, -2};
static const struct Array conditions_33536095_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_33696592(int64_t x, int64_t y) {
  g_i64 = x;
  int64_t got = __atomic_sub_fetch(&g_i64, y, __ATOMIC_RELAXED);
  uint64_t r = got;
  return (uint16_t)r > 0;
}
static const uint64_t conditions_33696592_inputs[] = {
    0x5004b8bfc3ec43e7, 95, 6, -2,
    0, 159, 1, 1,
    0xca009717f87d8898, 151, 37, 36,
    0x9b83a5b6f0fb1111, 214, 0, 3,
    0x78277870000001f, 97, -2, -1,
    0x3215d676ea24b99c, 124, 37, 0,
    0x83c13bc38000001f, 26, -1, 0x8000000000000000,
    0xe47c5a490f04ef2d, 106, 0x7ffffffd, 0x7fffffffffffffff,
    0x7c3ec43c80000000, 224, 5, 0x8000000000000005,
    0x69689b36a3d2c050, 55, 0xaeb063dbd38514a1, 0x7fffffffffffffff,
    0xca009717f87d8898, 154, 0x8000000000000000, 0x7fffffffffffffff,
    0xc565ffb539d5307, 210, 38, 0x7ffffffffffffffe,
};
static const uint64_t conditions_33696592_palette[] = {37, 0x7fffffffffffffff, 0x8000000000000000, -3, 37, 37, 37, 0x7fffffffffffffff};
static const struct Array conditions_33696592_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_36375827(int16_t x, int16_t y) {
  g_i16 = x;
  int16_t got = __atomic_sub_fetch(&g_i16, y, __ATOMIC_RELAXED);
  int16_t r = got;
  return r == -1;
}
static const uint64_t conditions_36375827_inputs[] = {
    0, 207, -1, -1,
    0x35ff68e8078277a6, 165, 1, 2,
    0x4a2d48b87c62fbb1, 56, -20743, 0,
    0x50b33e4e7c76a1f3, 214, 0, -15051,
    0x487531f12cbe90f2, 211, -32768, -2,
    0xb78ace0ed3416f0e, 66, 32767, 1,
    0xca009717f87d8879, 36, 4, 3,
    0xb47403c13bc38000, 176, -1, 32767,
    0x818b6526cbbef787, 73, 32767, 0,
    0x6bfed1d00f04ef0e, 226, -2, 0,
    0xa676f73916372a5d, 90, 5, -32768,
    0xaffb47403c13bc38, 66, -5, 3,
};
static const uint64_t conditions_36375827_palette[] = {3, 4, 38536, 3, 4, 0, 6, -2};
static const struct Array conditions_36375827_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_454006(int16_t x, int16_t y) {
  g_i16 = x;
  int16_t got = __atomic_sub_fetch(&g_i16, y, __ATOMIC_RELAXED);
  int16_t r = got;
  return r == 1;
}
static const uint64_t conditions_454006_inputs[] = {
    0xa1fe3ab816876695, 164, 5, 8,
    0xca009717f87d8898, 54, -1, -2,
    0x818b6526cbbef787, 236, -32768, 1,
    0, 181, 32767, 32767,
    0x94012e2ff0fb10f2, 42, -32766, -32768,
    0xf96ddb8e0daa77c7, 148, 29254, 7,
    0x35ff68e807827787, 52, 0, 1,
    0x70778e510eb4b2d6, 219, 7, -32767,
    0xb47403c13bc38000, 169, 0, -32768,
    0x818b6526cbbef787, 233, 32767, 0,
    0x94012e2ff0fb10f2, 175, -32767, 32767,
    0xca009717f87d8898, 223, 0, -1,
};
static const uint64_t conditions_454006_palette[] = {9, 0, -32767, -1, 5, 3, 1, 4};
static const struct Array conditions_454006_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_54910588(uint8_t x, uint8_t y) {
  g_u8 = x;
  uint8_t got = __atomic_xor_fetch(&g_u8, y, __ATOMIC_RELAXED);
  int8_t r = got;
  return r == 0;
}
static const uint64_t conditions_54910588_inputs[] = {
    0x944cba2c2fbf4d72, 117, 2, 128,
    31, 134, 246, 246,
    0xca009717f87d8879, 59, 1, 0,
    0x364af4e44646b407, 166, 0, 127,
    0xa249c6b4554ba315, 62, 128, 253,
    0x94012e2ff0fb10f2, 155, 9, 11,
    0x369680e0850af087, 171, 255, 0,
    0x4b8bfc3ec43c80, 74, 129, 1,
    0xca4c23143741c4f9, 5, 127, 254,
    0xd894bb989b92571c, 169, 3, 255,
    31, 233, 2, 2,
    0x529099f0d0239bcd, 69, 11, 254,
};
static const uint64_t conditions_54910588_palette[] = {1, 10, 254, 9, 0, -10, 255, 71};
static const struct Array conditions_54910588_arrays[] = {{&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_57004366(int16_t x, int16_t y) {
  g_i16 = x;
  int16_t got = __atomic_sub_fetch(&g_i16, y, __ATOMIC_RELAXED);
  int16_t r = got;
  return r == 5;
}
static const uint64_t conditions_57004366_inputs[] = {
    0xa1fe3ab816876695, 164, 5, 8,
    0xf202f377da73aa7c, 54, -1, -6,
    0x818b6526cbbef787, 236, -32768, 1,
    0, 181, 32767, 32767,
    0xca009717f87d8879, 223, 0, -1,
    0xbc038a8fd2f132d6, 42, -32762, -32768,
    0xecfab0c361d06c3c, 68, 12831, 31491,
    0x35ff68e807827787, 225, -1, 0,
    0xb47403c13bc38000, 169, 0, -32768,
    0x28025c5fe1f621e4, 71, 8, 4,
    0x70778e510eb4b2d6, 219, 7, -32767,
    0x94012e2ff0fb10f2, 175, -32767, 32767,
};
static const uint64_t conditions_57004366_palette[] = {9, 4, -32767, -5, 5, 2, 1, 4};
static const struct Array conditions_57004366_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_62335347(int64_t x, int64_t y) {
  g_i64 = x;
  int64_t got = __atomic_sub_fetch(&g_i64, y, __ATOMIC_RELAXED);
  int8_t r = got;
  return (uint16_t)r > 0;
}
static const uint64_t conditions_62335347_inputs[] = {
    0x5004b8bfc3ec43e7, 95, 6, -2,
    0, 159, 1, 1,
    0xca009717f87d8898, 151, 37, 36,
    0x9b83a5b6f0fb1111, 214, 0, 3,
    0x78277870000001f, 97, -2, -1,
    0x3215d676ea24b99c, 124, 37, 0,
    0xe47c5a490f04ef2d, 106, 0x7ffffffd, 0x7fffffffffffffff,
    0x83c13bc38000001f, 26, -1, 0x8000000000000000,
    0x7c3ec43c80000000, 224, 5, 0x8000000000000005,
    0x69689b36a3d2c050, 55, 0xaeb063dbd38514a1, 0x7fffffffffffffff,
    0xca009717f87d8898, 154, 0x8000000000000000, 0x7fffffffffffffff,
    0xc565ffb539d5307, 210, 38, 0x7ffffffffffffffe,
};
static const uint64_t conditions_62335347_palette[] = {37, 0x7fffffffffffffff, 0x8000000000000000, -3, 37, 37, 37, 0x7fffffffffffffff};
static const struct Array conditions_62335347_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_6588313(int64_t x, int64_t y) {
  g_i64 = x;
  int64_t got = __atomic_sub_fetch(&g_i64, y, __ATOMIC_RELAXED);
  int64_t r = got;
  return (uint16_t)r > 0;
}
static const uint64_t conditions_6588313_inputs[] = {
    0x5004b8bfc3ec43e7, 95, 6, -2,
    0, 159, 1, 1,
    0xca009717f87d8898, 151, 37, 36,
    0x9b83a5b6f0fb1111, 214, 0, 3,
    0x78277870000001f, 97, -2, -1,
    0x3215d676ea24b99c, 124, 37, 0,
    0x83c13bc38000001f, 26, -1, 0x8000000000000000,
    0xe47c5a490f04ef2d, 106, 0x7ffffffd, 0x7fffffffffffffff,
    0x7c3ec43c80000000, 224, 5, 0x8000000000000005,
    0x69689b36a3d2c050, 55, 0xaeb063dbd38514a1, 0x7fffffffffffffff,
    0xca009717f87d8898, 154, 0x8000000000000000, 0x7fffffffffffffff,
    0xc565ffb539d5307, 210, 38, 0x7ffffffffffffffe,
};
static const uint64_t conditions_6588313_palette[] = {37, 0x7fffffffffffffff, 0x8000000000000000, -3, 37, 37, 37, 0x7fffffffffffffff};
static const struct Array conditions_6588313_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_74095205(int16_t x, int16_t y) {
  g_i16 = x;
  int16_t got = __atomic_sub_fetch(&g_i16, y, __ATOMIC_RELAXED);
  int64_t r = got;
  return r == 0;
}
static const uint64_t conditions_74095205_inputs[] = {
    31, 207, 1, 1,
    0x142ddfd074e0842a, 56, -20743, -1,
    0xaeb5039665ef3b5e, 214, 3, -15051,
    0xca009717f87d8879, 82, 4, 3,
    0x35ff68e807827787, 66, 32767, -32768,
    0x7e749ad934410879, 176, -1, 32766,
    0x818b6526cbbef787, 211, -32768, 1,
    0x5e01c547e978996b, 207, 1, -2,
    0xb47403c13bc38000, 176, -1, 32767,
    31, 45, 0, 0,
    0xe5fab028439633bf, 66, -5, 4,
    0xca009717f87d8879, 85, 0, -1,
};
static const uint64_t conditions_74095205_palette[] = {4, 4, 38536, 4, 4, -1, 6, -2};
static const struct Array conditions_74095205_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_result_tested.
NOINLINE int32_t conditions_75215305(int16_t x, int16_t y) {
  g_i16 = x;
  int16_t got = __atomic_sub_fetch(&g_i16, y, __ATOMIC_RELAXED);
  int16_t r = got;
  return r == 0;
}
static const uint64_t conditions_75215305_inputs[] = {
    31, 207, 1, 1,
    0x142ddfd074e0842a, 56, -20743, -1,
    0xaeb5039665ef3b5e, 214, 3, -15051,
    0xca009717f87d8879, 82, 4, 3,
    0x35ff68e807827787, 66, 32767, -32768,
    0x7e749ad934410879, 176, -1, 32766,
    0x818b6526cbbef787, 211, -32768, 1,
    0x5e01c547e978996b, 207, 1, -2,
    0xb47403c13bc38000, 176, -1, 32767,
    31, 45, 0, 0,
    0xe5fab028439633bf, 66, -5, 4,
    0xca009717f87d8879, 85, 0, -1,
};
static const uint64_t conditions_75215305_palette[] = {4, 4, 38536, 4, 4, -1, 6, -2};
static const struct Array conditions_75215305_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_sign_tested.
NOINLINE bool conditions_19786886(int64_t x) {
  g_i64 = x;
  int64_t old = __atomic_fetch_and(&g_i64, -0x4000000000000001ll, __ATOMIC_RELAXED);
  return old < 0;
}
static const uint64_t conditions_19786886_inputs[] = {
    0xc5a1d9a54000001f, 232, -1,
    0x94012e2ff0fb10f2, 5, 2,
    0xc5a1d9a54000001f, 68, 0xbfffffffffffffff,
    0, 129, 0,
    0xca009717f87d8879, 69, 1,
    0x8fa270bd387d8898, 206, 0xbffffffffffffffe,
    0x1a054fd7bc69cc41, 140, 9,
    0x7c3ec43c8000001f, 103, 0x8000000000000000,
    0x41e09de1c0000000, 3, 0x7fffffffffffffff,
    0x463f5b54787d8898, 136, 0x8000000000000001,
    0xc5a1d9a54000001f, 174, 0xbfffffffffffffff,
    0x8fa270bd387d8898, 14, -2,
};
static const uint64_t conditions_19786886_palette[] = {0, 0x8f5b4c8b8e2fcabf, 12, -3, 0x4000000000000000, 5, 0xc4098b1f88ae542a, 0x8000000000000000};
static const struct Array conditions_19786886_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_sign_tested.
NOINLINE int32_t conditions_24903817(int16_t x) {
  g_i16 = x;
  int16_t old = __atomic_fetch_and(&g_i16, 0x7fff, __ATOMIC_RELAXED);
  return old >= 0;
}
static const uint64_t conditions_24903817_inputs[] = {
    31, 41, 0,
    0, 225, -32768,
    0x818b6526cbbef7a6, 128, 32767,
    0xca009717f87d8898, 164, 1,
    0x818b6526cbbef787, 120, -1,
    0x94012e2ff0fb1111, 235, 2,
    0xae76a8bc501fff1f, 56, -29097,
    0xf202f377da73aa7c, 157, 5,
    0x7ffc8a2ecdbe5584, 109, -22364,
    0x818b6526cbbef7a6, 172, 32767,
    0x818b6526cbbef7a6, 61, 32767,
    0, 186, -32768,
};
static const uint64_t conditions_24903817_palette[] = {32767, 9, 65266, 0, 0x3fff7fff, -10, 32767, 2};
static const struct Array conditions_24903817_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_sign_tested.
NOINLINE bool conditions_34552976(uint32_t x) {
  g_u32 = x;
  int32_t old = __atomic_fetch_xor(&g_u32, -0x7fffffff, __ATOMIC_RELAXED);
  return old < 0;
}
static const uint64_t conditions_34552976_inputs[] = {
    0xc63f5b54787d8879, 111, 0,
    0xca009717f87d8898, 144, 0x80000000,
    0xfc3ec43c80000000, 13, 1,
    0x2441209c61f621e4, 205, 5,
    0x683d960c8f04ef2d, 13, 0xffffffff,
    0x46b782cce87d8898, 96, 0xf0000000,
    0x3a209e14876f46a7, 35, 0xc167e8c9,
    0x45c733dc087d8879, 86, 0x10000000,
    0x647c5a490f04ef0e, 129, 0x7fffffff,
    0xc63f5b54787d8879, 132, 0,
    0xfc3ec43c80000000, 43, 1,
    0xc63f5b54787d8879, 165, 0,
};
static const uint64_t conditions_34552976_palette[] = {0xa63cd13e, 0, 1, 0, 6, -2, 0xffffffff80000001, 0xd43b0e8d};
static const struct Array conditions_34552976_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_sign_tested.
NOINLINE bool conditions_38319036(uint32_t x) {
  g_u32 = x;
  int32_t old = __atomic_fetch_xor(&g_u32, INT32_MIN, __ATOMIC_RELAXED);
  return old > 0;
}
static const uint64_t conditions_38319036_inputs[] = {
    0xfc3ec43c80000000, 111, 0,
    0x2e7cf161078277a6, 144, 0x7fffffff,
    0xc63f5b54787d8898, 13, 1,
    0x7cb6ebb4f0000000, 96, 0xf0000000,
    0x323e2d2487827787, 144, 0xffffffff,
    0xee41b7b45a73aa7c, 205, 5,
    0x421352c7feccf01, 35, 0xc167e8c9,
    0x7bc69cc41000001f, 86, 0x10000000,
    0, 35, 0x80000000,
    0xfc3ec43c80000000, 132, 0,
    0xc63f5b54787d8898, 43, 1,
    0xfc3ec43c80000000, 165, 0,
};
static const uint64_t conditions_38319036_palette[] = {0xa63cd13e, 0, 1, 0, 6, -2, 0xffffffff80000000, 0xd43b0e8d};
static const struct Array conditions_38319036_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_sign_tested.
NOINLINE int32_t conditions_43036831(int64_t x) {
  g_i64 = x;
  int64_t old = __atomic_fetch_or(&g_i64, INT64_MIN, __ATOMIC_RELAXED);
  return old >= 0;
}
static const uint64_t conditions_43036831_inputs[] = {
    0x78277870000001f, 102, 0x7fffffffffffffff,
    0x782778700000000, 161, -1,
    0x7c3ec43c8000001f, 207, 0,
    0x463f5b54787d8898, 44, 1,
    0x463f5b54787d8879, 131, 0x8000000000000001,
    0x6e41b7b45a73aa7c, 49, 5,
    0xd1830e9ef87d8898, 76, 0x7ffffffffffffffe,
    0xd1830e9ef87d8879, 90, -2,
    0x78277870000001f, 90, 0x7fffffffffffffff,
    0x78277870000001f, 0, 0x7fffffffffffffff,
    0x9b83a5b6f0fb10f2, 202, -3,
    0x463f5b54787d8879, 87, 0x8000000000000001,
};
static const uint64_t conditions_43036831_palette[] = {0x8000000000000001, 4, -1, 5, 0x8000000000000000, 9, -3, -3};
static const struct Array conditions_43036831_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_sign_tested.
NOINLINE bool conditions_6663045(int64_t x) {
  g_i64 = x;
  int64_t old = __atomic_fetch_and(&g_i64, -2, __ATOMIC_RELAXED);
  return old < 0;
}
static const uint64_t conditions_6663045_inputs[] = {
    0xd1830e9ef87d8898, 232, -1,
    0x94012e2ff0fb10f2, 5, 2,
    0xd1830e9ef87d8898, 68, -2,
    0, 129, 0,
    0, 142, 1,
    0x7c3ec43c8000001f, 136, 0x8000000000000001,
    0x5004b8bfc3ec43c8, 140, 9,
    0x7c3ec43c8000001f, 103, 0x8000000000000000,
    0x4dc1d2db787d8879, 3, 0x7fffffffffffffff,
    0x65843ccee978998a, 206, -3,
    0xd1830e9ef87d8898, 174, -2,
    0xd1830e9ef87d8898, 14, -2,
};
static const uint64_t conditions_6663045_palette[] = {0, 0x8f5b4c8b8e2fcabf, 12, -3, 1, 5, 0xc4098b1f88ae542a, 0x8000000000000000};
static const struct Array conditions_6663045_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_sign_tested.
NOINLINE bool conditions_83633578(uint32_t x) {
  g_u32 = x;
  int32_t old = __atomic_fetch_xor(&g_u32, INT32_MIN, __ATOMIC_RELAXED);
  return old <= 0;
}
static const uint64_t conditions_83633578_inputs[] = {
    0xfc3ec43c8000001f, 111, 0,
    0x2e7cf16107827787, 144, 0x7fffffff,
    0xc63f5b54787d8879, 13, 1,
    0x7cb6ebb4f000001f, 96, 0xf0000000,
    0x323e2d24878277a6, 13, 0xffffffff,
    0xee41b7b45a73aa5d, 205, 5,
    0x421352c7feccf20, 35, 0xc167e8c9,
    0x7bc69cc410000000, 86, 0x10000000,
    31, 35, 0x80000000,
    0xfc3ec43c8000001f, 132, 0,
    0xc63f5b54787d8879, 43, 1,
    0xfc3ec43c8000001f, 165, 0,
};
static const uint64_t conditions_83633578_palette[] = {0xa63cd13e, 0, 1, 0, 6, -2, 0xffffffff80000000, 0xd43b0e8d};
static const struct Array conditions_83633578_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && !defined __riscv
// From the sketch atomic_sign_tested.
NOINLINE int32_t conditions_8441109(int16_t x) {
  g_i16 = x;
  int16_t old = __atomic_fetch_and(&g_i16, 0x7fff, __ATOMIC_RELAXED);
  return old >= -3;
}
static const uint64_t conditions_8441109_inputs[] = {
    0xb78ace0ed3416f2d, 103, -2,
    0, 225, -32768,
    0x818b6526cbbef7a6, 93, 32767,
    0x818b6526cbbef7a6, 61, -1,
    0xca009717f87d8898, 164, 1,
    0xed8a36f6dac3e6b4, 3, -3,
    0xd8ca826776197689, 172, 9018,
    31, 120, 0,
    0xf202f377da73aa7c, 157, 5,
    0x23899fdee2465e1c, 56, -4,
    0x818b6526cbbef7a6, 203, 32767,
    0, 186, -32768,
};
static const uint64_t conditions_8441109_palette[] = {32767, -3, 0, 32766, 3279, -3, -32768, 4};
static const struct Array conditions_8441109_arrays[] = {{&g_i16, 1, I16, 'g'}, {0}};
#endif

#if defined ALL && __SIZEOF_POINTER__ == 8
// From the sketch atomic_sign_tested.
NOINLINE bool conditions_90181051(int64_t x) {
  g_i64 = x;
  int64_t old = __atomic_fetch_and(&g_i64, 0x7fffffffffffffffll, __ATOMIC_RELAXED);
  return old < 5;
}
static const uint64_t conditions_90181051_inputs[] = {
    31, 5, 0x8000000000000000,
    0x83c13bc380000000, 64, 0x7fffffffffffffff,
    31, 188, 0,
    0x28025c5fe1f62203, 88, 4,
    0xf202f377da73aa5d, 12, 5,
    0x4dc1d2db787d8898, 178, -2,
    0x83c13bc38000001f, 85, -1,
    0xca009717f87d8898, 9, 1,
    0xabc3982361f62203, 5, -5,
    0xbc038a8fd2f132d6, 27, 6,
    0x83c13bc380000000, 16, 0x7fffffffffffffff,
    0x4dc1d2db787d8879, 154, 0x7ffffffffffffffe,
};
static const uint64_t conditions_90181051_palette[] = {0x8000000000000001, 0x7fffffffffffffff, 0xd3d3a55270ae5887, 0x8000000000000000, 11, 6, 4, 1};
static const struct Array conditions_90181051_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch atomic_sign_tested.
NOINLINE bool conditions_9504210(uint32_t x) {
  g_u32 = x;
  int32_t old = __atomic_fetch_xor(&g_u32, 1, __ATOMIC_RELAXED);
  return old < 0;
}
static const uint64_t conditions_9504210_inputs[] = {
    0xca009717f87d8879, 113, 0,
    0xc63f5b54787d8898, 125, 0x80000000,
    0x683d960c8f04ef0e, 75, 0x7fffffff,
    0, 238, 1,
    0x647c5a490f04ef2d, 166, 0xffffffff,
    0x5e01c547e978996b, 89, 2,
    0x2e7cf161078277a6, 214, 0xfffffffe,
    0x5004b8bfc3ec43c8, 124, 9,
    0x903ff26c70fb1111, 89, 0x80000003,
    0xca009717f87d8879, 50, 0,
    0xca009717f87d8879, 215, 0,
    0xca009717f87d8879, 9, 0,
};
static const uint64_t conditions_9504210_palette[] = {0, 3, 0, 0, 8, 0x75cfcdb6, 3, 0x5b5832ef};
static const struct Array conditions_9504210_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch bits_decide_comparison.
NOINLINE int32_t conditions_47872771(int32_t x, int32_t y) {
  int32_t a = (x & 15) | 0;
  int32_t b = (y & 0) | 0;
  return a == b;
}
static const uint64_t conditions_47872771_inputs[] = {
    0, 0, 0xffffffff8b294692, 0xffffffff8b294692,
    1, 0, 0xffffffff80000000, 0xffffffff80000001,
    0, 0, 1, -1,
    0, 0, 0x7fffffff, 32769,
    1, 0, 0, 0x7ffffffe,
    0, 0, 15, 0xffffffff80000000,
    1, 0, 0x1f8000, 0,
    0, 0, -15, 0x7fffffff,
    0, 0, -1, -3,
    1, 0, 0, 32769,
    0, 0, 4, -1,
    0, 0, 0x7fffffff, 6,
};
#endif

#if defined ALL
// From the sketch bits_decide_comparison.
NOINLINE int32_t conditions_62219577(int32_t x, int32_t y) {
  int32_t a = (x & 3) | 0;
  int32_t b = (y & 0) | 0;
  return a == b;
}
static const uint64_t conditions_62219577_inputs[] = {
    0, 0, 3, 0,
    1, 0, 4, 1,
    0, 0, -23, 3,
    0, 0, -2, 0x7fffffff,
    0, 0, 0x7fffffff, 0x53eb30e2,
    1, 0, 0xffffffff80000000, 0xffffffffc0000005,
    1, 0, 0, -2,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 1, 0x7fffffff,
    0, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0xffffffff83f11865, 0x1e348f35,
    0, 0, 2, -3,
};
#endif

#if defined ALL
// From the sketch bits_decide_comparison.
NOINLINE int32_t conditions_93487514(int32_t x, int32_t y) {
  int32_t a = (x & 3) | 4;
  int32_t b = (y & 1) | 0;
  return a != b;
}
static const uint64_t conditions_93487514_inputs[] = {
    1, 0, 2, -4,
    1, 0, 1, 0x7fffffff,
    1, 0, 0xffffffff80000000, 7,
    1, 0, 3, 0x7ffffffe,
    1, 0, 0, -1,
    1, 0, 0x7fffffff, 0xffffffff80000000,
    1, 0, -1, 0,
    1, 0, -10, 0xffffffff80000001,
    1, 0, 0xffffffff80000001, 1,
    1, 0, 9, 8192,
    1, 0, 8191, 8192,
    1, 0, 6, -6,
};
#endif

#if defined ALL
// From the sketch bits_through_conversion.
NOINLINE uint64_t conditions_28271840(uint8_t x) {
  uint8_t t = (uint8_t)127;
  int32_t t2 = x & t;
  uint8_t t3 = (uint8_t)0;
  int32_t t4 = t2 | t3;
  uint8_t a = t4;
  uint64_t r = (uint8_t)a;
  return (r >> 63) + ((r >> 30) & 6) + (r & 384) + ((r >> 12) & 8) + (r & 1) * 16;
}
static const uint64_t conditions_28271840_inputs[] = {
    16, 0, 217,
    0, 0, 64,
    0, 0, 0,
    16, 0, 1,
    16, 0, 127,
    0, 0, 128,
    16, 0, 9,
    0, 0, 254,
    16, 0, 255,
    0, 0, 6,
    0, 0, 30,
    16, 0, 247,
};
#endif

#if defined ALL
// From the sketch bits_through_shift.
NOINLINE uint64_t conditions_14444267(uint32_t x, uint32_t n) {
  uint32_t a = x & 1u;
  uint32_t c = (n & 6) | 0;
  uint32_t r = (uint32_t)a << c;
  return (r & 1) + (r & 14) * 3 + (r & 3840) * 5 + ((r >> 30) & 3) * 7 + (r < 0);
}
static const uint64_t conditions_14444267_inputs[] = {
    1, 0, 29, 16,
    0, 0, 0xfffffffa, 255,
    12, 0, 1, 3,
    1, 0, 0xffffffe3, 1,
    0, 0, 6, 0,
    1, 0, 0x7fffffff, 16,
    0, 0, 0, 2,
    1, 0, 0xffffffff, 33,
    0, 0, 0x80000000, 16,
    1, 0, 1, 0,
    12, 0, 7, 3,
    0, 0, 3840, 33,
};
#endif

#if defined ALL
// From the sketch bits_through_shift.
NOINLINE uint64_t conditions_21860580(int32_t x, uint32_t n) {
  int32_t a = x & INT32_MIN;
  uint32_t c = (n & 3) | 1;
  int32_t r = (uint32_t)a << c;
  return (r & 1) + (r & 14) * 3 + (r & 3840) * 5 + ((r >> 30) & 3) * 7 + (r < 0);
}
static const uint64_t conditions_21860580_inputs[] = {
    0, 0, 6, 4,
    0, 0, 0xffffffff89e76f59, 31,
    0, 0, 0x7fffffff, 6,
    0, 0, -1, 0,
    0, 0, 0x3b74403f, 33,
    0, 0, -3840, 4,
    0, 0, 0, 32,
    0, 0, 0xffffffff80000000, 7,
    0, 0, 1, 16,
    0, 0, 4, 255,
    0, 0, 2, 16,
    0, 0, 6, 6,
};
#endif

#if defined ALL
// From the sketch bits_through_shift.
NOINLINE uint64_t conditions_36675030(uint32_t x, uint32_t n) {
  uint32_t a = x & 1u;
  uint32_t c = (n & 3) | 0;
  uint32_t r = a >> c;
  return (r & 1) + (r & 14) * 3 + (r & 3840) * 5 + ((r >> 30) & 3) * 7 + (r < 0);
}
static const uint64_t conditions_36675030_inputs[] = {
    0, 0, 0xb2fbbdc9, 7,
    1, 0, 3, 0,
    0, 0, 0xfffffffe, 5,
    1, 0, 1, 16,
    0, 0, 6, 5,
    0, 0, 0, 0,
    0, 0, 0x80000000, 63,
    1, 0, 0xffffffff, 16,
    0, 0, 0x7fffffff, 33,
    0, 0, 0xfffffffe, 255,
    0, 0, 0xfffffffb, 31,
    0, 0, 1, 7,
};
#endif

#if defined ALL
// From the sketch bits_through_shift.
NOINLINE uint64_t conditions_42550216(uint32_t x, uint32_t n) {
  uint32_t a = x & 1u;
  uint32_t c = (n & 1) | 0;
  uint32_t r = (uint32_t)a << c;
  return (r & 1) + (r & 14) * 3 + (r & 3840) * 5 + ((r >> 30) & 3) * 7 + (r < 0);
}
static const uint64_t conditions_42550216_inputs[] = {
    0, 0, 30, 16,
    6, 0, 1, 1,
    1, 0, 7, 0,
    0, 0, 0xffffffe2, 255,
    1, 0, 0x7fffffff, 16,
    0, 0, 0, 2,
    6, 0, 0xfffff0ff, 3,
    6, 0, 0xffffffff, 63,
    0, 0, 0x80000000, 16,
    1, 0, 1, 0,
    0, 0, 8, 3,
    0, 0, 4, 33,
};
#endif

#if defined ALL
// From the sketch bits_through_shift.
NOINLINE uint64_t conditions_4303097(uint32_t x, uint32_t n) {
  uint32_t a = x & 1u;
  uint32_t c = (n & 31) | 0;
  uint32_t t = (uint32_t)a << (-c & 31);
  uint32_t r = ((uint32_t)a >> c) | t;
  return (r & 1) + (r & 14) * 3 + (r & 3840) * 5 + ((r >> 30) & 3) * 7 + (r < 0);
}
static const uint64_t conditions_4303097_inputs[] = {
    0, 0, 0xfffffffe, 5,
    1, 0, 3, 0,
    6, 0, 0x8e70a2c5, 31,
    14, 0, 0xffffffff, 33,
    0, 0, 1, 16,
    0, 0, 0, 0,
    0, 0, 0x80000000, 63,
    0, 0, 8, 0,
    6, 0, 0x7fffffff, 63,
    0, 0, 0xfffff100, 31,
    0, 0, 5, 5,
    0, 0, 1, 7,
};
#endif

#if defined ALL
// From the sketch bits_through_shift.
NOINLINE uint64_t conditions_58690346(uint32_t x, uint32_t n) {
  uint32_t a = x & 1u;
  uint32_t c = (n & 3) | 0;
  uint32_t t = (uint32_t)a >> (-c & 31);
  uint32_t r = ((uint32_t)a << c) | t;
  return (r & 1) + (r & 14) * 3 + (r & 3840) * 5 + ((r >> 30) & 3) * 7 + (r < 0);
}
static const uint64_t conditions_58690346_inputs[] = {
    0, 0, 0xfffffffe, 5,
    1, 0, 3, 0,
    24, 0, 1, 7,
    1, 0, 0x80000001, 16,
    6, 0, 0xffffffff, 33,
    0, 0, 0, 0,
    0, 0, 0x80000000, 63,
    0, 0, 8, 0,
    24, 0, 0x7fffffff, 63,
    0, 0, 0xfffff100, 31,
    6, 0, 5, 5,
    0, 0, 0x9a71c174, 255,
};
#endif

#if defined ALL
// From the sketch bits_through_shift.
NOINLINE uint64_t conditions_90074482(uint32_t x, uint32_t n) {
  uint32_t a = x & 1u;
  uint32_t c = (n & 3) | 0;
  uint32_t r = (uint32_t)a << c;
  return (r & 1) + (r & 14) * 3 + (r & 3840) * 5 + ((r >> 30) & 3) * 7 + (r < 0);
}
static const uint64_t conditions_90074482_inputs[] = {
    0, 0, 30, 16,
    6, 0, 1, 1,
    1, 0, 7, 0,
    24, 0, 0xfffff0ff, 3,
    12, 0, 0x7fffffff, 6,
    0, 0, 0xffffffe2, 255,
    0, 0, 0, 2,
    6, 0, 0xffffffff, 33,
    0, 0, 0x80000000, 16,
    1, 0, 0x7fffffff, 16,
    1, 0, 1, 0,
    0, 0, 8, 3,
};
#endif

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE int64_t conditions_18506894(int64_t x, int64_t y) {
  int64_t r;
  int32_t t = x < 10;
  if (t) {
    r = x > 3ll ? x : 3ll;
  } else {
    r = 10;
  }
  return r;
}
static const uint64_t conditions_18506894_inputs[] = {
    5, 0, 5, 70,
    10, 0, 30, 50,
    3, 0, 0, 90,
    10, 0, 10, 90,
    3, 0, 3, 3,
    10, 0, 11, 11,
    10, 0, 100, 30,
    5, 0, 5, 100,
    10, 0, 70, 50,
    10, 0, 10, 10,
    3, 0, 3, 11,
    10, 0, 11, 5,
};
#endif

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE uint16_t conditions_25655425(uint16_t x, uint16_t y) {
  uint16_t r;
  if (!(x > 10)) {
    r = 10;
  } else {
    r = x < (uint16_t)10 ? x : (uint16_t)10;
  }
  return r;
}
static const uint64_t conditions_25655425_inputs[] = {
    10, 0, 30, 11,
    10, 0, 3, 10,
    10, 0, 0, 90,
    10, 0, 11, 50,
    10, 0, 10, 90,
    10, 0, 5, 0,
    10, 0, 5, 11,
    10, 0, 0, 10,
    10, 0, 70, 90,
    10, 0, 50, 70,
    10, 0, 0, 11,
    10, 0, 90, 3,
};
#endif

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE int16_t conditions_3267849(int16_t x, int16_t y) {
  int16_t r;
  if (!(x < 10)) {
    r = 10;
  } else {
    r = x > (int16_t)y ? x : (int16_t)y;
  }
  return r;
}
static const uint64_t conditions_3267849_inputs[] = {
    90, 0, 3, 90,
    0, 0, 0, 0,
    5, 0, 5, 3,
    10, 0, 70, 30,
    10, 0, 11, 10,
    10, 0, 10, 5,
    30, 0, 0, 30,
    10, 0, 90, 0,
    10, 0, 50, 100,
    10, 0, 3, 10,
    11, 0, 5, 11,
    10, 0, 50, 90,
};
#endif

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE uint64_t conditions_36910232(uint64_t x, uint64_t y) {
  uint64_t r;
  if (x <= 10) {
    r = x > 3ull ? x : 3ull;
  } else {
    r = 10;
  }
  return r;
}
static const uint64_t conditions_36910232_inputs[] = {
    3, 0, 0, 3,
    10, 0, 10, 50,
    10, 0, 11, 30,
    3, 0, 3, 50,
    10, 0, 50, 5,
    10, 0, 70, 30,
    3, 0, 3, 90,
    3, 0, 3, 30,
    10, 0, 10, 3,
    10, 0, 70, 100,
    10, 0, 11, 0,
    5, 0, 5, 100,
};
#endif

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE int64_t conditions_7385053(int64_t x, int64_t y) {
  int64_t r;
  if (x >= 50) {
    r = x < (int64_t)y ? x : (int64_t)y;
  } else {
    r = 50;
  }
  return r;
}
static const uint64_t conditions_7385053_inputs[] = {
    3, 0, 90, 3,
    50, 0, 50, 50,
    50, 0, 0, 100,
    0, 0, 90, 0,
    50, 0, 5, 70,
    50, 0, 0, 90,
    50, 0, 10, 10,
    50, 0, 30, 70,
    50, 0, 10, 70,
    50, 0, 30, 100,
    5, 0, 70, 5,
    0, 0, 50, 0,
};
#endif

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE int64_t conditions_88038306(int64_t x, int64_t y) {
  int64_t r;
  if (x >= 50) {
    r = x < 3ll ? x : 3ll;
  } else {
    r = 50;
  }
  return r;
}
static const uint64_t conditions_88038306_inputs[] = {
    3, 0, 100, 11,
    50, 0, 0, 30,
    50, 0, 5, 100,
    3, 0, 50, 70,
    50, 0, 0, 90,
    50, 0, 11, 70,
    3, 0, 90, 3,
    50, 0, 5, 70,
    50, 0, 30, 5,
    50, 0, 5, 5,
    50, 0, 30, 3,
    3, 0, 70, 50,
};
#endif

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE uint16_t conditions_90288557(uint16_t x, uint16_t y) {
  uint16_t r;
  if (!(x > 10)) {
    r = 10;
  } else {
    r = x < (uint16_t)90 ? x : (uint16_t)90;
  }
  return r;
}
static const uint64_t conditions_90288557_inputs[] = {
    30, 0, 30, 11,
    10, 0, 3, 10,
    11, 0, 11, 50,
    10, 0, 0, 90,
    90, 0, 90, 3,
    10, 0, 10, 90,
    10, 0, 5, 0,
    10, 0, 5, 11,
    10, 0, 0, 10,
    70, 0, 70, 90,
    50, 0, 50, 70,
    10, 0, 0, 11,
};
#endif

// From the sketch clamp_by_branch.
NOINLINE uint16_t conditions_9299698(uint16_t x, uint16_t y) {
  uint16_t r;
  if (!(x > 10)) {
    r = 10;
  } else {
    r = x < (uint16_t)3 ? x : (uint16_t)3;
  }
  return r;
}
static const uint64_t conditions_9299698_inputs[] = {
    3, 0, 30, 11,
    10, 0, 3, 10,
    10, 0, 0, 90,
    10, 0, 10, 90,
    3, 0, 11, 50,
    10, 0, 5, 0,
    10, 0, 5, 11,
    10, 0, 0, 10,
    3, 0, 70, 90,
    3, 0, 50, 70,
    10, 0, 0, 11,
    3, 0, 90, 3,
};

#if defined ALL
// From the sketch clamp_by_branch.
NOINLINE uint64_t conditions_9745576(uint64_t x, uint64_t y) {
  uint64_t r;
  if (x <= 10) {
    r = x > (uint64_t)y ? x : (uint64_t)y;
  } else {
    r = 10;
  }
  return r;
}
static const uint64_t conditions_9745576_inputs[] = {
    5, 0, 5, 0,
    70, 0, 0, 70,
    10, 0, 30, 0,
    5, 0, 0, 5,
    70, 0, 3, 70,
    10, 0, 11, 11,
    10, 0, 10, 0,
    10, 0, 3, 10,
    10, 0, 50, 11,
    10, 0, 30, 3,
    10, 0, 90, 3,
    10, 0, 30, 10,
};
#endif

#if defined ALL
// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_45944552(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  if (x < y) {
    uint32_t t = y + 1;
    int32_t t2 = x < t;
    uint32_t t3 = 0;
    if (t2) {
      t3 = x;
    } else {
      t3 = t;
    }
    r = t3;
  }
  return r;
}
static const uint64_t conditions_45944552_inputs[] = {
    5, 0, 5, 9, 5,
    0, 0, 0, 0, 9,
    0, 0, 0, 9, 0,
    3, 0, 3, 3, 9,
    0, 0, 3, 0, 3,
    5, 0, 5, 5, 5,
    9, 0, 9, 9, 3,
    0, 0, 5, 0, 3,
    3, 0, 3, 5, 9,
    9, 0, 9, 9, 9,
    3, 0, 5, 3, 3,
    3, 0, 3, 5, 3,
};
#endif

#if defined ALL
// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_47118293(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  if (x >= y) {
    int32_t t = x < z;
    uint32_t t2 = 0;
    if (t) {
      t2 = x;
    } else {
      t2 = z;
    }
    r = t2;
  }
  return r;
}
static const uint64_t conditions_47118293_inputs[] = {
    5, 0, 5, 5, 9,
    0, 0, 9, 0, 0,
    0, 0, 0, 0, 9,
    9, 0, 3, 9, 3,
    3, 0, 3, 0, 3,
    9, 0, 0, 9, 5,
    9, 0, 3, 9, 5,
    5, 0, 3, 5, 9,
    3, 0, 9, 5, 3,
    3, 0, 9, 3, 3,
    5, 0, 9, 0, 5,
    5, 0, 9, 9, 5,
};
#endif

// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_47197146(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  if (x < y) {
    int32_t t = x < z;
    uint32_t t2 = 0;
    if (t) {
      t2 = x;
    } else {
      t2 = z;
    }
    r = t2;
  }
  return r;
}
static const uint64_t conditions_47197146_inputs[] = {
    3, 0, 3, 9, 3,
    0, 0, 0, 9, 5,
    0, 0, 9, 0, 5,
    0, 0, 5, 9, 0,
    3, 0, 3, 9, 5,
    5, 0, 5, 5, 9,
    0, 0, 0, 0, 9,
    3, 0, 3, 5, 9,
    5, 0, 9, 5, 3,
    3, 0, 9, 3, 3,
    0, 0, 3, 0, 3,
    9, 0, 9, 9, 5,
};

#if defined ALL
// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_561768(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  if (x < y) {
    int32_t t = x < 4u;
    uint32_t t2 = 0;
    if (t) {
      t2 = x;
    } else {
      t2 = 4u;
    }
    r = t2;
  }
  return r;
}
static const uint64_t conditions_561768_inputs[] = {
    4, 0, 5, 9, 5,
    0, 0, 0, 9, 0,
    3, 0, 3, 3, 9,
    0, 0, 0, 0, 9,
    3, 0, 3, 5, 9,
    0, 0, 3, 0, 3,
    5, 0, 5, 5, 5,
    9, 0, 9, 9, 3,
    0, 0, 5, 0, 3,
    9, 0, 9, 9, 9,
    3, 0, 5, 3, 3,
    3, 0, 3, 5, 3,
};
#endif

#if defined ALL
// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_62077900(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  int32_t t = x < y;
  if (t)
    r = x < z ? x : z;
  return r;
}
static const uint64_t conditions_62077900_inputs[] = {
    3, 0, 3, 9, 9,
    0, 0, 0, 9, 0,
    0, 0, 0, 0, 3,
    0, 0, 0, 9, 3,
    0, 0, 3, 0, 0,
    5, 0, 5, 5, 9,
    3, 0, 5, 9, 3,
    0, 0, 0, 3, 5,
    0, 0, 3, 0, 3,
    0, 0, 0, 5, 9,
    5, 0, 5, 9, 9,
    3, 0, 3, 3, 3,
};
#endif

#if defined ALL
// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_65398723(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  if (x <= y) {
    int32_t t = x < z;
    uint32_t t2 = 0;
    if (t) {
      t2 = x;
    } else {
      t2 = z;
    }
    r = t2;
  }
  return r;
}
static const uint64_t conditions_65398723_inputs[] = {
    3, 0, 3, 9, 3,
    0, 0, 0, 0, 9,
    0, 0, 5, 5, 0,
    5, 0, 9, 5, 3,
    3, 0, 3, 9, 5,
    0, 0, 0, 9, 5,
    3, 0, 3, 5, 9,
    5, 0, 5, 5, 9,
    3, 0, 9, 3, 3,
    0, 0, 9, 0, 5,
    0, 0, 3, 0, 3,
    5, 0, 9, 9, 5,
};
#endif

#if defined ALL
// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_86079855(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  if (x < y) {
    int32_t t = x > z;
    uint32_t t2 = 0;
    if (t) {
      t2 = x;
    } else {
      t2 = z;
    }
    r = t2;
  }
  return r;
}
static const uint64_t conditions_86079855_inputs[] = {
    3, 0, 3, 9, 3,
    0, 0, 0, 0, 9,
    5, 0, 5, 9, 0,
    5, 0, 0, 9, 5,
    5, 0, 3, 9, 5,
    5, 0, 5, 5, 9,
    5, 0, 9, 5, 3,
    9, 0, 3, 5, 9,
    3, 0, 9, 3, 3,
    0, 0, 9, 0, 5,
    0, 0, 3, 0, 3,
    9, 0, 9, 9, 5,
};
#endif

#if defined ALL
// From the sketch clamp_of_variable.
NOINLINE uint32_t conditions_88279904(uint32_t x, uint32_t y, uint32_t z) {
  uint32_t r = y;
  if (x > y) {
    int32_t t = x < z;
    uint32_t t2 = 0;
    if (t) {
      t2 = x;
    } else {
      t2 = z;
    }
    r = t2;
  }
  return r;
}
static const uint64_t conditions_88279904_inputs[] = {
    3, 0, 9, 5, 3,
    0, 0, 0, 0, 9,
    3, 0, 3, 0, 9,
    0, 0, 9, 0, 0,
    9, 0, 3, 9, 3,
    5, 0, 5, 5, 9,
    3, 0, 3, 0, 3,
    9, 0, 0, 9, 5,
    9, 0, 3, 9, 5,
    5, 0, 3, 5, 9,
    3, 0, 9, 3, 3,
    5, 0, 9, 0, 5,
};
#endif

#if defined ALL
// From the sketch comparison_carried_to_test.
NOINLINE int32_t conditions_62367778(int32_t x, int32_t y, int32_t c) {
  bool v;
  if (c) {
    g_u32 += 3;
    v = x < y;
  } else {
    g_u32 ^= 9;
    v = x > 1;
  }
  int32_t t = v != 0;
  if (t)
    g_u32 *= 5;
  return 0;
}
static const uint64_t conditions_62367778_inputs[] = {
    0xba0ec157444253d1, 57, 0, 2, 1,
    0x1477a1894b18ab46, 3, 1, 1, 0,
    0, 99, 2, 1, 1,
    0x90179bbed39d52e8, 81, 2, 2, 0,
    0xa04afd76d319240b, 66, 0, 2, 0,
    0x5e01c547e978996b, 202, 1, 1, 1,
    0x28025c5fe1f621e4, 170, 1, 0, 1,
    0x846005ca777b585e, 231, 2, 1, 0,
    0xae067e07ad64dd33, 75, 0, 1, 0,
    0x860421a7cb6ebb4f, 193, 2, 1, 1,
    0xc80bcddf69cea974, 49, 0, 2, 1,
    0xacf3b5da9a498738, 138, 2, 2, 1,
};
static const uint64_t conditions_62367778_palette[] = {4, 0x80000000, 0, 7, 1, -3, 4, 0x7ffffffe};
static const struct Array conditions_62367778_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch constant_and_bounded_operand.
NOINLINE int32_t conditions_44581938(int64_t x) {
  int32_t t = x < -1ll;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = x > 100;
    t2 = t3 != 0;
  }
  if (t2)
    return 7;
  return __builtin_add_overflow(100, x, &(uint8_t){0});
}
static const uint64_t conditions_44581938_inputs[] = {
    0, 0, -1,
    0, 0, 50,
    0, 0, 0,
    0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch constant_and_bounded_operand.
NOINLINE int32_t conditions_47632189(int32_t x) {
  int32_t t = 0;
  if (x < 0) {
    t = 1;
  } else {
    t = (x > 100) != 0;
  }
  if (t)
    return 7;
  return __builtin_sub_overflow(100, x, &(int8_t){0});
}
static const uint64_t conditions_47632189_inputs[] = {
    0, 0, 0,
    0, 0, 50,
    0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch constant_and_bounded_operand.
NOINLINE int32_t conditions_62026531(int64_t x) {
  if (x < 0ll || x > 200)
    return 7;
  return __builtin_mul_overflow(100, x, &(uint8_t){0});
}
static const uint64_t conditions_62026531_inputs[] = {
    1, 0, 50,
    0, 0, 0,
    1, 0, 200,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch constant_and_bounded_operand.
NOINLINE int32_t conditions_89722759(uint32_t x) {
  if (x < 0u || x > 100)
    return 7;
  return __builtin_add_overflow(100, x, &(uint8_t){0});
}
static const uint64_t conditions_89722759_inputs[] = {
    0, 0, 50,
    0, 0, 0,
    0, 0, 100,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constant_or_equal_real.
static const double conditions_46958161_values[4] = {0.0, -0.0, 1.0, 2.0};
NOINLINE double conditions_46958161(int32_t i) {
  double x = conditions_46958161_values[i];
  if (x > 1.0f) {
    g_i32 = 1;
    x = x;
  } else {
    x = 1.0f;
  }
  return x;
}
static const uint64_t conditions_46958161_inputs[] = {
    0x52112e2ff0fb10f2, 109, 0,
    0x8a009717f87d8879, 239, 3,
    0x52112e2ff0fb10f2, 175, 1,
    0x8bd1d2db787d8879, 19, 2,
    0x8bd1d2db787d8879, 68, 0,
    0xf40f68e807827787, 129, 1,
    0x781ec157444253d1, 40, 1,
    0xa215e6efb4e754ba, 196, 0,
    0x8a009717f87d8879, 16, 3,
    0xfc2e19c68102301b, 235, 1,
    0xfec49dc1fba3ebf7, 150, 2,
    0xb012f377da73aa5d, 154, 2,
};
static const uint64_t conditions_46958161_palette[] = {-1, 0, -1, 0xffffffff80000001, 3, 0xcefbf3ee, 2, 51};
static const struct Array conditions_46958161_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constant_or_equal_real.
static const float conditions_54358366_values[4] = {0.0f, -0.0f, 1.0f, 2.0f};
NOINLINE float conditions_54358366(int32_t i) {
  float x = conditions_54358366_values[i];
  if (x != 0.0f) {
    g_i32 = 1;
    x = x;
  } else {
    x = -0x1p-149f;
  }
  return x;
}
static const uint64_t conditions_54358366_inputs[] = {
    0x21213bc380000000, 109, 0,
    0x88109717f87d8879, 33, 2,
    0x165e6efb4e754ba, 34, 1,
    0x8a009717f87d8879, 18, 3,
    0x98cb55e17c0335e8, 120, 0,
    0x88109717f87d8879, 212, 2,
    0x88109717f87d8879, 127, 2,
    0x88109717f87d8879, 176, 2,
    0x8a009717f87d8879, 17, 3,
    0x88109717f87d8879, 8, 2,
    0x895ed1d00f04ef0e, 153, 0,
    0xc971b4cf1eb5fe2e, 166, 0,
};
static const uint64_t conditions_54358366_palette[] = {7, -2, 0x7fffffff, -1, 4, -1, 0x80000000, -1};
static const struct Array conditions_54358366_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constant_or_equal_real.
static const double conditions_54558663_values[4] = {0.0, -0.0, 1.0, 2.0};
NOINLINE double conditions_54558663(int32_t i) {
  double x = conditions_54558663_values[i];
  if (x > 0.0f) {
    g_i32 = 1;
    x += 2;
  } else {
    x = 0.0f;
  }
  return x;
}
static const uint64_t conditions_54558663_inputs[] = {
    0x8bf09717f87d8879, 239, 3,
    0x94012e2ff0fb10f2, 175, 1,
    0x94012e2ff0fb10f2, 109, 0,
    0x8af89717f87d8879, 19, 2,
    0xcdc1d2db787d8879, 68, 0,
    0x35ff68e807827787, 129, 1,
    0xba0ec157444253d1, 40, 1,
    0xe405e6efb4e754ba, 196, 0,
    0x8bf09717f87d8879, 16, 3,
    0x5e01c547e978996b, 235, 1,
    0x8af89717f87d8879, 150, 2,
    0x8af89717f87d8879, 154, 2,
};
static const uint64_t conditions_54558663_palette[] = {51, -5, 51, 0xffffffff80000001, 3, 0xcefbf3ee, 2, 3};
static const struct Array conditions_54558663_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constant_or_equal_real.
static const double conditions_58592456_values[4] = {0.0, -0.0, 1.0, 2.0};
NOINLINE double conditions_58592456(int32_t i) {
  double x = conditions_58592456_values[i];
  if (x > 0.0f) {
    g_i32 = 1;
    x = x;
  } else {
    x = 0.0f;
  }
  return x;
}
static const uint64_t conditions_58592456_inputs[] = {
    0x94012e2ff0fb10f2, 175, 1,
    0x8a009717f87d8879, 239, 3,
    0x94012e2ff0fb10f2, 109, 0,
    0x88109717f87d8879, 19, 2,
    0xcdc1d2db787d8879, 68, 0,
    0x35ff68e807827787, 129, 1,
    0xba0ec157444253d1, 40, 1,
    0xe405e6efb4e754ba, 196, 0,
    0x8a009717f87d8879, 16, 3,
    0x3e1e19c68102301b, 235, 1,
    0x88109717f87d8879, 150, 2,
    0x88109717f87d8879, 154, 2,
};
static const uint64_t conditions_58592456_palette[] = {-1, 0, -1, 0xffffffff80000001, 3, 0xcefbf3ee, 2, 51};
static const struct Array conditions_58592456_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constant_or_equal_real.
static const double conditions_97042941_values[4] = {0.0, -0.0, 1.0, 2.0};
NOINLINE double conditions_97042941(int32_t i) {
  double x = conditions_97042941_values[i];
  if (x > 0.0f) {
    g_i32 = 1;
    x = -x;
  } else {
    x = 0.0f;
  }
  return x;
}
static const uint64_t conditions_97042941_inputs[] = {
    0xa009717f87d8879, 239, 3,
    0x94012e2ff0fb10f2, 175, 1,
    0x94012e2ff0fb10f2, 109, 0,
    0x8109717f87d8879, 19, 2,
    0xcdc1d2db787d8879, 68, 0,
    0x35ff68e807827787, 129, 1,
    0xba0ec157444253d1, 40, 1,
    0xe405e6efb4e754ba, 196, 0,
    0xa009717f87d8879, 16, 3,
    0x3e1e19c68102301b, 235, 1,
    0x8109717f87d8879, 150, 2,
    0x8109717f87d8879, 154, 2,
};
static const uint64_t conditions_97042941_palette[] = {-1, 0, -1, 0xffffffff80000001, 3, 0xcefbf3ee, 2, 51};
static const struct Array conditions_97042941_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constant_or_equal_real.
static const double conditions_99020530_values[4] = {0.0, -0.0, 1.0, 2.0};
NOINLINE double conditions_99020530(int32_t i) {
  double x = conditions_99020530_values[i];
  if (x > -0.0f) {
    g_i32 = 1;
    x = x;
  } else {
    x = -0.0f;
  }
  return x;
}
static const uint64_t conditions_99020530_inputs[] = {
    0x14012e2ff0fb10f2, 109, 0,
    0x8a009717f87d8879, 239, 3,
    0x14012e2ff0fb10f2, 175, 1,
    0x88109717f87d8879, 19, 2,
    0x4dc1d2db787d8879, 68, 0,
    0xb5ff68e807827787, 129, 1,
    0x3a0ec157444253d1, 40, 1,
    0x6405e6efb4e754ba, 196, 0,
    0x8a009717f87d8879, 16, 3,
    0xbe1e19c68102301b, 235, 1,
    0x88109717f87d8879, 150, 2,
    0x88109717f87d8879, 154, 2,
};
static const uint64_t conditions_99020530_palette[] = {-1, 0, -1, 0xffffffff80000001, 3, 0xcefbf3ee, 2, 51};
static const struct Array conditions_99020530_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch constant_or_equal_real.
NOINLINE double conditions_999283(int32_t i) {
  int32_t t = i == 0;
  float t2 = 0;
  if (t) {
    t2 = 0.0f;
  } else {
    int32_t t3 = i == 1;
    float t4 = 0;
    if (t3) {
      t4 = -0.0f;
    } else {
      t4 = 1.0f;
    }
    t2 = t4;
  }
  double x = t2;
  x = HIDDEN(double, "+m", x);
  double r = 1.0f;
  if (x != 1.0f) {
    g_i32 = 1;
    r = x;
  }
  return r;
}
static const uint64_t conditions_999283_inputs[] = {
    0x4a009717f87d8879, 175, 1,
    0xbe10000000000000, 239, 2,
    0xca009717f87d8879, 109, 0,
    0xca009717f87d8879, 68, 0,
    0x4a009717f87d8879, 129, 1,
    0xca009717f87d8879, 40, 0,
    0xca009717f87d8879, 196, 0,
    0x6a21b4cf1eb5fe2e, 16, 2,
    0x4a009717f87d8879, 19, 1,
    0x4a009717f87d8879, 235, 1,
    0x4a009717f87d8879, 150, 1,
    0x4a009717f87d8879, 154, 1,
};
static const uint64_t conditions_999283_palette[] = {1, 0, 1, 0xffffffff80000001, 3, 0xcefbf3ee, 2, 0xe2871dfb};
static const struct Array conditions_999283_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch conversion_in_both_arms.
NOINLINE uint64_t conditions_25829099(uint8_t x, uint16_t y, int32_t c) {
  uint64_t r = (uint64_t)y;
  if (c)
    r = (uint64_t)x;
  return r;
}
static const uint64_t conditions_25829099_inputs[] = {
    3, 0, 3, 44473, 1,
    16, 0, 16, 14, 1,
    0, 0, 87, 0, 0,
    1, 0, 1, 6255, 1,
    1, 0, 254, 1, 0,
    65534, 0, 195, 65534, 0,
    240, 0, 240, 14, 1,
    65535, 0, 15, 65535, 0,
    14, 0, 1, 14, 0,
    55, 0, 55, 31487, 1,
    56058, 0, 15, 56058, 0,
    9, 0, 9, 10, 1,
};
#endif

#if defined ALL
// From the sketch conversion_in_both_arms.
NOINLINE uint64_t conditions_2614149(uint8_t x, int8_t y, int32_t c) {
  uint64_t r = (uint64_t)y;
  if (c)
    r = (uint64_t)x;
  return r;
}
static const uint64_t conditions_2614149_inputs[] = {
    3, 0, 3, -83, 1,
    16, 0, 16, 14, 1,
    -128, 0, 87, -128, 0,
    1, 0, 1, 24, 1,
    14, 0, 14, 15, 1,
    -38, 0, 15, -38, 0,
    -127, 0, 254, -127, 0,
    240, 0, 240, 14, 1,
    127, 0, 15, 127, 0,
    14, 0, 1, 14, 0,
    126, 0, 195, 126, 0,
    55, 0, 55, 122, 1,
};
#endif

#if defined ALL
// From the sketch conversion_in_both_arms.
NOINLINE uint64_t conditions_29173106(uint8_t x, uint8_t y, int32_t c) {
  uint64_t r = (uint64_t)y;
  if (c)
    r = (uint64_t)x;
  return r;
}
static const uint64_t conditions_29173106_inputs[] = {
    3, 0, 3, 173, 1,
    16, 0, 16, 14, 1,
    0, 0, 87, 0, 0,
    1, 0, 254, 1, 0,
    1, 0, 1, 24, 1,
    254, 0, 195, 254, 0,
    14, 0, 14, 15, 1,
    240, 0, 240, 14, 1,
    255, 0, 15, 255, 0,
    14, 0, 1, 14, 0,
    55, 0, 55, 122, 1,
    218, 0, 15, 218, 0,
};
#endif

#if defined ALL
// From the sketch conversion_in_both_arms.
NOINLINE uint64_t conditions_30959588(int32_t x, int32_t y, int32_t c) {
  uint64_t r = (uint64_t)y;
  if (x < y)
    r = (uint64_t)x;
  return r;
}
static const uint64_t conditions_30959588_inputs[] = {
    0xcbc8db8, 0, 0xcbc8db8, 0x7ffffffe, 0,
    -3, 0, 0x7fffffff, -3, 0,
    0xffffffff8cbc8dba, 0, 0xffffffff8cbc8dba, 0xcbc8db9, 1,
    0xffffffff80000001, 0, 0xffffffff80000001, 0xffffffff80000002, 1,
    0, 0, 0xcbc8db9, 0, 1,
    -1, 0, -1, 6, 0,
    0xfffffffff3437247, 0, 0xfffffffff3437247, -1, 1,
    7, 0, 7, 8, 1,
    0xffffffff80000000, 0, 0xfffffffff3437247, 0xffffffff80000000, 1,
    0xffffffff80000002, 0, 0, 0xffffffff80000002, 1,
    0xfffffffff3437247, 0, 0xfffffffff3437247, 1, 1,
    0xcbc8db9, 0, 0xcbc8db9, 0xcbc8db9, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch converted_then_compared.
NOINLINE int32_t conditions_40573581(int64_t x) {
  if ((uint64_t)((uint64_t)x - 16ull) > 15ull) {
    __builtin_unreachable();
  }
  int8_t m = x;
  if (m >= (int8_t)31)
    return HIDDEN(int32_t, "+r", 3);
  return 4;
}
static const uint64_t conditions_40573581_inputs[] = {
    3, 0, 31,
    4, 0, 16,
    4, 0, 30,
    4, 0, 17,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch converted_then_compared.
NOINLINE int32_t conditions_84097975(uint8_t x) {
  uint8_t t = (uint8_t)0;
  int32_t t2 = (uint8_t)x - t;
  uint8_t t3 = (uint8_t)t2;
  int32_t t4 = t3 > (uint8_t)255;
  if (t4) {
    __builtin_unreachable();
  }
  int8_t m = x;
  if (m >= (int8_t)-1)
    return HIDDEN(int32_t, "+r", 3);
  return 4;
}
static const uint64_t conditions_84097975_inputs[] = {
    3, 0, 0,
    4, 0, 254,
    3, 0, 1,
    3, 0, 255,
};
#endif

#if defined ALL
// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_1074482(void) {
  memset(a96_u8 + 8, 7, 24);
  memcpy(o96_u8, a96_u8 + 8, 43);
  return 0;
}
static const uint64_t conditions_1074482_inputs[] = {
    0x2e4da32e711e85d3, 73,
    0x9ac4eec96590abf4, 139,
    0xd1f8de999c4163f0, 92,
    0x6c5b9dab2524d92c, 136,
    0xe1b131ee0b1c1230, 119,
    0xe6e9f549397cbe51, 218,
    0xd1f8de999c4163f0, 188,
    0x2029c475bc1ca420, 112,
    0x466b5445318f2cce, 70,
    0x50c5056423c35a9c, 167,
    0x23dc671941ee9f94, 170,
    0x72018be568ab110, 235,
};
static const uint64_t conditions_1074482_palette[] = {25, -2, 0, 128, 128, 25, 1, 127};
static const struct Array conditions_1074482_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};
#endif

// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_24183690(void) {
  memset(a96_u8 + 8, 0, 48);
  memcpy(o96_u8, a96_u8 + 8, 48);
  return 0;
}
static const uint64_t conditions_24183690_inputs[] = {
    0x205e0fabf0c864e8, 146,
    0xb48e05f0d9c1b0a0, 129,
    0xa5403ad05c0aebb9, 21,
    0x547e1f0f5d59412f, 189,
    0x9cde6f87cade0ee0, 145,
    0xb9418b532b96a60d, 62,
    0xc4a9f12e1bbbf480, 102,
    0xca80d57f5b948d76, 85,
    0xcdbb9f08fc7ebc58, 193,
    0x4494939a26e04fba, 137,
    0x209f020618d0ac28, 57,
    0xb2ac58cce99dd5a1, 3,
};
static const uint64_t conditions_24183690_palette[] = {0, 20, 255, -2, 70, -49, 256, 106};
static const struct Array conditions_24183690_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};

#if defined ALL
// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_57044526(void) {
  memset(a96_u8 + 8, 7, 48);
  memcpy(o96_u8, a96_u8 + 4, 48);
  return 0;
}
static const uint64_t conditions_57044526_inputs[] = {
    0x9409ed78e587235, 114,
    0xbe1e56909388d3f5, 159,
    0x3f57d2686a461e15, 120,
    0x922b0bd42c33659f, 83,
    0x199f0820fbe644ba, 147,
    0x3e6e9b6acbc16c4c, 226,
    0xb916ac6bbd41db2e, 229,
    0x4540d0b6d91fe7ff, 108,
    0x5a45dc1de2b37b2c, 40,
    0x24dea91d5134da68, 41,
    0xa57321755bf6af96, 62,
    0x5a68c08604588fea, 237,
};
static const uint64_t conditions_57044526_palette[] = {5, 247, 57, 55, 0, 127, 183, 129};
static const struct Array conditions_57044526_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_5826183(void) {
  memset(a96_u8 + 16, 7, 48);
  memcpy(o96_u8, a96_u8 + 8, 48);
  return 0;
}
static const uint64_t conditions_5826183_inputs[] = {
    0xd09210efdc9268b3, 114,
    0x9673bbfcfe849e62, 159,
    0xf6690c632e72bb8a, 120,
    0x4e0579ed5f515569, 83,
    0xa6ac8d76d7ab70cf, 147,
    0xfda99bcc228568d, 226,
    0xc49f2f6fd4f54a3e, 229,
    0x8059028aa588ac16, 108,
    0x49288f724a2a21c3, 40,
    0x8393888d9823a2f3, 41,
    0x41893af7e2586382, 62,
    0x2a411d663a72d45c, 237,
};
static const uint64_t conditions_5826183_palette[] = {5, 247, 113, 111, 0, 127, 183, 129};
static const struct Array conditions_5826183_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_79240614(void) {
  memset(a96_u8 + 9, 7, 48);
  memcpy(o96_u8, a96_u8 + 8, 48);
  return 0;
}
static const uint64_t conditions_79240614_inputs[] = {
    0x7f49669ad22628ab, 114,
    0x4c0b302f1f136499, 159,
    0xc265ca429237cab8, 120,
    0x4b83491069f6bc83, 83,
    0x457f35f7508757ed, 147,
    0x7ed7deca09c93bec, 226,
    0x7d57331a3f1ac95e, 229,
    0xc892ce884c7f95cd, 108,
    0x5a73c5a376488225, 40,
    0xa8876a970e093f57, 41,
    0xbad52eb4e7a45ff2, 62,
    0x93b0f4c7922f8fd, 237,
};
static const uint64_t conditions_79240614_palette[] = {5, 247, 64, 62, 0, 127, 183, 129};
static const struct Array conditions_79240614_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_79599423(void) {
  memset(a96_u8 + 8, 7, 48);
  memcpy(o96_u8, a96_u8 + 12, 43);
  return 0;
}
static const uint64_t conditions_79599423_inputs[] = {
    0x7a6ee6441624cf1a, 73,
    0x66fcb3d2bbcf03d2, 139,
    0xea1635f5280f7478, 92,
    0x832722ecb7fcc7e2, 136,
    0x31e0052f881be4b2, 119,
    0x8db01052532768d6, 218,
    0xea1635f5280f7478, 188,
    0xabca6dd866b44f03, 112,
    0xab50c22e5746ee8d, 70,
    0x977167db2e6d6a99, 167,
    0x38e4167c124a9adb, 170,
    0x9f751c99368f381a, 235,
};
static const uint64_t conditions_79599423_palette[] = {21, 0xffff000000000001, -1, 128, 128, 12, 1, 127};
static const struct Array conditions_79599423_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_92658835(void) {
  memset(a96_u8 + 8, 7, 47);
  memcpy(o96_u8, a96_u8 + 8, 43);
  return 0;
}
static const uint64_t conditions_92658835_inputs[] = {
    0xe830d0efde859d05, 73,
    0x34aeb5b74d086226, 139,
    0xb88e23385b46d50, 92,
    0x1218d94578de88a5, 136,
    0xc9cd7c92d03a0b74, 119,
    0xe3e6a8349c04dad1, 218,
    0xb88e23385b46d50, 188,
    0x368dcea95be170ab, 112,
    0x3a4278871828af50, 70,
    0x1e06732457e5ed26, 167,
    0xb899c138e7775e4e, 170,
    0xba2b1f6bbbd12ebc, 235,
};
static const uint64_t conditions_92658835_palette[] = {48, -5, 0, 128, 128, 48, 1, 127};
static const struct Array conditions_92658835_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_of_cleared_bytes.
NOINLINE int32_t conditions_97764764(void) {
  memset(a96_u8 + 8, 7, 48);
  memcpy(o96_u8, a96_u8 + 8, 43);
  return 0;
}
static const uint64_t conditions_97764764_inputs[] = {
    0x2b62dffe8b8a1872, 73,
    0xdf3c11871638f5bb, 139,
    0xea1635f5280f7478, 92,
    0x832722ecb7fcc7e2, 136,
    0x31e0052f881be4b2, 119,
    0x8cbb0b0a33cdf935, 218,
    0xea1635f5280f7478, 188,
    0xabca6dd866b44f03, 112,
    0xab50c22e5746ee8d, 70,
    0x977167db2e6d6a99, 167,
    0x4593a3bb9a80abeb, 170,
    0xcd45635345dbbdbf, 235,
};
static const uint64_t conditions_97764764_palette[] = {49, -5, 0, 128, 128, 49, 1, 127};
static const struct Array conditions_97764764_arrays[] = {{a96_u8, 96, U8, 'a'}, {o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_10221040(uint64_t x, uint64_t y) {
  int32_t r = 64;
  if (x != 2)
    r = __builtin_ctzll(x);
  return r;
}
static const uint64_t conditions_10221040_inputs[] = {
    1, 0, 6, 0xff88515d2a31a1a7,
    0, 0, 1, 1,
    64, 0, 2, 15,
    0, 0, -1, 1,
    0, 0, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    64, 0, 2, 0xd100a06c24617568,
    1, 0, 6, 0x8000000000000000,
    1, 0, 6, -1,
    0, 0, 1, 0,
    1, 0, 6, -2,
    0, 0, 1, -2,
    0, 0, -1, -1,
};
#endif

#if defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_13395027(uint64_t x, uint64_t y) {
  int32_t r = 64;
  if (x != 0)
    r = __builtin_ctzll(x);
  return r;
}
static const uint64_t conditions_13395027_inputs[] = {
    0, 0, 0x7fffffffffffffff, 4,
    64, 0, 0, 1,
    1, 0, 6, 6,
    0, 0, 1, -2,
    0, 0, -1, 0x2461756825e07658,
    0, 0, -1, 0,
    0, 0, 1, 0,
    64, 0, 0, -1,
    0, 0, 0x7fffffffffffffff, 1,
    0, 0, 0x7fffffffffffffff, 0,
    1, 0, 6, -1,
    64, 0, 0, 0x8000000000000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_24158282(uint64_t x, uint64_t y) {
  int32_t r = 1;
  if (x != 0)
    r = __builtin_popcountll(x);
  return r;
}
static const uint64_t conditions_24158282_inputs[] = {
    63, 0, 0x7fffffffffffffff, 4,
    1, 0, 0, 1,
    64, 0, -1, 0x2461756825e07658,
    1, 0, 1, -2,
    2, 0, 6, 6,
    64, 0, -1, 0,
    1, 0, 1, 0,
    1, 0, 0, -1,
    63, 0, 0x7fffffffffffffff, 1,
    63, 0, 0x7fffffffffffffff, -1,
    2, 0, 6, -1,
    1, 0, 0, 0x8000000000000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_27419255(uint32_t x, uint32_t y) {
  int32_t r = 31;
  if (x != 0)
    r = __builtin_clrsb(y | 2);
  return r;
}
static const uint64_t conditions_27419255_inputs[] = {
    29, 0, 6, 3,
    0, 0, 1, 0x7fffffff,
    6, 0, 0x7fffffff, 0x1000000,
    1, 0, 2, 0xcd527d55,
    31, 0, 0, 0xecc2b0a5,
    30, 0, 0xffffffff, 0xfffffffe,
    31, 0, 1, 0xffffffff,
    29, 0, 2, 1,
    0, 0, 2, 0x80000000,
    29, 0, 0xffffffff, 2,
    31, 0, 0, 5,
    6, 0, 1, 0x1000000,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_28529989(uint64_t x, uint64_t y) {
  int32_t r = 64;
  if (x != 0)
    r = __builtin_clzll(x);
  return r;
}
static const uint64_t conditions_28529989_inputs[] = {
    1, 0, 0x7fffffffffffffff, 63,
    64, 0, 0, -1,
    63, 0, 1, 0xb12b46ed6e36015a,
    0, 0, -1, -2,
    62, 0, 2, -2,
    61, 0, 6, 4158,
    64, 0, 0, 0x80000001,
    0, 0, -1, 0xa0048a7193fab49,
    61, 0, 6, 2,
    0, 0, -1, -1,
    62, 0, 2, 1,
    61, 0, 6, 6,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_45650278(uint32_t x, uint32_t y) {
  int32_t r = 31;
  if (x != 2)
    r = __builtin_clrsb(x);
  return r;
}
static const uint64_t conditions_45650278_inputs[] = {
    31, 0, 0, 0xecc2b0a5,
    28, 0, 6, 3,
    0, 0, 0x7fffffff, 0x1000001,
    30, 0, 1, 0x7fffffff,
    31, 0, 2, 1,
    31, 0, 0xffffffff, 0xffffff,
    31, 0, 0, 5,
    30, 0, 1, 0x1000001,
    31, 0, 0xffffffff, 5,
    31, 0, 2, 0x7fffffff,
    31, 0, 0, 6,
    31, 0, 0xffffffff, 4,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_57050217(uint32_t x, uint32_t y) {
  int32_t r = 0;
  if (x != 1)
    r = __builtin_popcount(x);
  return r;
}
static const uint64_t conditions_57050217_inputs[] = {
    0, 0, 0, 0xecc2b0a5,
    2, 0, 6, 3,
    0, 0, 1, 0x7fffffff,
    31, 0, 0x7fffffff, 0x1000001,
    1, 0, 2, 1,
    32, 0, 0xffffffff, 0xffffff,
    0, 0, 0, 3,
    0, 0, 1, 0x1000001,
    32, 0, 0xffffffff, 5,
    1, 0, 2, 0x7fffffff,
    0, 0, 0, 6,
    32, 0, 0xffffffff, 4,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_6496742(uint32_t x, uint32_t y) {
  int32_t r = 31;
  if (x != 1)
    r = __builtin_clrsb(x);
  return r;
}
static const uint64_t conditions_6496742_inputs[] = {
    0, 0, 0x7fffffff, 0xfffffffe,
    31, 0, 0, 0x3af0b99f,
    31, 0, 1, 1,
    28, 0, 6, 9,
    31, 0, 0xffffffff, 31,
    29, 0, 2, 0,
    28, 0, 6, 0xffffff,
    0, 0, 0x7fffffff, 2,
    28, 0, 6, 32,
    0, 0, 0x7fffffff, 0,
    31, 0, 0xffffffff, 0x1000000,
    31, 0, 0, 0,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_7100969(uint64_t x, uint64_t y) {
  if (x != 0)
    return __builtin_clrsb((uint32_t)x);
  return 63;
}
static const uint64_t conditions_7100969_inputs[] = {
    29, 0, 2, 1,
    30, 0, 1, 2,
    63, 0, 0, 0,
    31, 0, 0x7fffffffffffffff, 63,
    31, 0, -1, 63,
    28, 0, 6, 0x8000000000000000,
    28, 0, 6, 4,
    28, 0, 6, 62,
    30, 0, 1, 0,
    31, 0, -1, 64,
    31, 0, -1, 0x8000000000000000,
    63, 0, 0, 0xdc67eeb396eef244,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_79786337(uint64_t x, uint64_t y) {
  int32_t r = 64;
  if (x != 0xffffffffffffffffull)
    r = __builtin_ctzll(x);
  return r;
}
static const uint64_t conditions_79786337_inputs[] = {
    0, 0, 0x7fffffffffffffff, 4,
    64, 0, -1, 0x2461756825e07658,
    1, 0, 6, 6,
    0, 0, 1, -2,
    64, 0, -1, 1,
    0, 0, 1, 0,
    0, 0, 0x7fffffffffffffff, 1,
    0, 0, 0x7fffffffffffffff, -65,
    1, 0, 6, -1,
    64, 0, -1, 6,
    0, 0, 0x7fffffffffffffff, 0,
    1, 0, 6, 0xaef2a0ce7d84d72c,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_81738963(uint32_t x, uint32_t y) {
  int32_t r = 31;
  if (x != 0)
    r = __builtin_clrsb((uint8_t)x);
  return (uint64_t)r;
}
static const uint64_t conditions_81738963_inputs[] = {
    28, 0, 6, 3,
    23, 0, 0xffffffff, 0xfffffffe,
    31, 0, 0, 1,
    30, 0, 1, 0x7fffffff,
    23, 0, 0x7fffffff, 0,
    29, 0, 2, 1,
    30, 0, 1, 0,
    23, 0, 0xffffffff, 5,
    29, 0, 2, 0x7fffffff,
    31, 0, 0, 6,
    23, 0, 0xffffffff, 4,
    29, 0, 2, 0,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch count_of_zero_guarded.
NOINLINE int32_t conditions_96132060(uint64_t x, uint64_t y) {
  int32_t r = 64;
  if (x != 0)
    r = __builtin_popcountll(x);
  return r;
}
static const uint64_t conditions_96132060_inputs[] = {
    63, 0, 0x7fffffffffffffff, 4,
    64, 0, 0, 1,
    1, 0, 1, -2,
    64, 0, -1, 0x2461756825e07658,
    2, 0, 6, 6,
    64, 0, -1, 0,
    1, 0, 1, 0,
    64, 0, 0, -1,
    63, 0, 0x7fffffffffffffff, 1,
    63, 0, 0x7fffffffffffffff, 0,
    2, 0, 6, -1,
    64, 0, 0, 0x8000000000000000,
};
#endif

#if defined ALL
// From the sketch division_of_known_sign.
NOINLINE int64_t conditions_48768229(int64_t x) {
  if (x < 0)
    return 77;
  return x / 2;
}
static const uint64_t conditions_48768229_inputs[] = {
    3, 0, 7,
    0, 0, 1,
    0, 0, 0,
    50, 0, 100,
    0x3fffffffffffffff, 0, 0x7fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch division_of_known_sign.
NOINLINE int8_t conditions_85540432(int8_t x) {
  if (x < 0)
    return 77;
  return x / -4;
}
static const uint64_t conditions_85540432_inputs[] = {
    -1, 0, 7,
    0, 0, 0,
    0, 0, 1,
    -25, 0, 100,
    -31, 0, 127,
};
#endif

#if defined ALL
// From the sketch division_of_known_sign.
NOINLINE int16_t conditions_86722655(int16_t x) {
  if (x < -1)
    return 77;
  int32_t t = x / 64;
  return t;
}
static const uint64_t conditions_86722655_inputs[] = {
    1, 0, 100,
    0, 0, 0,
    511, 0, 32767,
    0, 0, -1,
    0, 0, 7,
};
#endif

#if defined ALL
// From the sketch equal_only_on_one_edge.
NOINLINE uint64_t conditions_70125116(int64_t x, int64_t y) {
  int64_t z = x * y;
  int64_t r = y;
  int32_t t = x != y;
  if (t) {
    g_u32 += z;
    r = x;
  }
  uint64_t t2 = (uint64_t)z;
  uint64_t t3 = 8 * t2;
  return r + t3;
}
static const uint64_t conditions_70125116_inputs[] = {
    0x94012e2ff0fb116e, 221, 4, 0,
    0x1a054fd7bc69d040, 238, 1, 4,
    0x5e01c547e978b23e, 47, 5, 5,
    0, 71, 0, 1,
    0x2e7cf161078277a6, 14, 1, 0,
    0x5004b8bfc3ec44df, 121, 1, 1,
    0x298f3dffec3ca04b, 96, 5, 4,
    0x260d9327534756bb, 215, 4, 5,
    0xbc9aa2885079b149, 188, 5, 1,
    0x9a7bc33116876695, 135, 0, 1,
    0x5004b8bfc3ec43c8, 176, 0, 0,
    0xca009717f87d9875, 116, 4, 4,
};
static const uint64_t conditions_70125116_palette[] = {8, 5, 0x7fffffffffffffff, 0x8000000000000001, 0xd7b6c262, 8, 0x7ffffffffffffffe, 257};
static const struct Array conditions_70125116_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch equal_only_on_one_edge.
NOINLINE uint64_t conditions_82042249(int32_t x, int32_t y) {
  int32_t z = x & 6;
  int32_t r = 4;
  if (x == 4) {
    uint32_t t = g_u32 + z;
    g_u32 = t;
    r = x;
  }
  return r + 8 * (uint64_t)z;
}
static const uint64_t conditions_82042249_inputs[] = {
    0xae067e07ad64e18f, 31, 4, 0,
    124, 71, 0, 1,
    0x58a367971a90bf58, 48, 4, 5,
    0x1a054fd7bc69d09d, 91, 5, 0,
    0xca009717f87d88f5, 161, 1, 1,
    0x860421a7cb6ebfab, 37, 5, 4,
    124, 227, 1, 4,
    0xca009717f87d88f5, 77, 1, 4,
    0xe2111db726387a11, 130, 4, 4,
    0x3932263afba3f053, 150, 5, 1,
    0xd608da678f5aff93, 190, 1, 4,
    0x2051c312ebf7709a, 126, 5, 1,
};
static const uint64_t conditions_82042249_palette[] = {1, 7, 0, 0xfffffffe, 0xffffffff80000001, 15, 9, 7};
static const struct Array conditions_82042249_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch equal_only_on_one_edge.
NOINLINE uint64_t conditions_83930758(uint64_t x, uint64_t y) {
  uint64_t z = x & 6;
  uint64_t r = 4;
  if (x != y) {
    g_u32 += z;
    r = x;
  }
  return r + 8 * (uint64_t)z;
}
static const uint64_t conditions_83930758_inputs[] = {
    0x1e87c138fbae9e87, 180, 5, 0,
    0, 51, 0, 4,
    0xca009717f87d88f5, 95, 1, 1,
    0x1a054fd7bc69cc60, 139, 1, 0,
    0xca009717f87d8cd5, 15, 4, 5,
    0xf202f377da73aed8, 161, 5, 4,
    0x2e7cf16107827787, 85, 0, 1,
    0xca009717f87d8879, 161, 0, 5,
    124, 143, 0, 0,
    0x7807151fa5e26a08, 157, 4, 0,
    0xb39d55503174be67, 30, 4, 4,
    0x948103dd64c66906, 25, 5, 4,
};
static const uint64_t conditions_83930758_palette[] = {9, 9, 0, 0xffffffff394b9c1f, 0, 8, 0x7fffffffffffffff, -1};
static const struct Array conditions_83930758_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch equal_operands.
NOINLINE uint64_t conditions_83842007(uint64_t x, uint64_t y) {
  if (y <= y)
    return HIDDEN(uint64_t, "+r", x & y);
  return 9;
}
static const uint64_t conditions_83842007_inputs[] = {
    0, 0, 1, 0,
    -3, 0, -3, -3,
    5, 0, 5, 5,
    1, 0, 1, 1,
    0, 0, 0, 0,
    1, 0, 1, 5,
    0, 0, 0, 5,
    1, 0, 5, 1,
    0, 0, 0, 1,
    1, 0, -3, 1,
    5, 0, -3, 5,
    0, 0, 0, -3,
};
#endif

#if defined ALL
// From the sketch equal_operands.
NOINLINE int32_t conditions_99720045(int32_t x, int32_t y) {
  if (x == y)
    return HIDDEN(int32_t, "+r", y > x ? y : x);
  return 9;
}
static const uint64_t conditions_99720045_inputs[] = {
    -3, 0, -3, -3,
    0, 0, 0, 0,
    5, 0, 5, 5,
    9, 0, 1, 5,
    1, 0, 1, 1,
    9, 0, 0, -3,
    9, 0, -3, 0,
    9, 0, 5, 0,
    9, 0, 1, 0,
    9, 0, 1, -3,
    9, 0, 0, 5,
    9, 0, 0, 1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch equal_reals.
static const double conditions_45357403_values[4] = {0.0, -0.0, (double)INFINITY, 1.0};
NOINLINE double conditions_45357403(int32_t i, int32_t j) {
  double p = conditions_45357403_values[i];
  double q = conditions_45357403_values[j];
  if (p == q) {
    double t = p - q;
    return t;
  }
  return 3;
}
static const uint64_t conditions_45357403_inputs[] = {
    0, 0, 3, 3,
    0x8000000000000000, 0, 1, 0,
    0x4008000000000000, 0, 2, 1,
    0x4008000000000000, 0, 0, 2,
    0, 0, 0, 0,
    0, 0, 0, 1,
    1, 0, 2, 2,
    0x4008000000000000, 0, 2, 3,
    0x4008000000000000, 0, 1, 3,
    0x4008000000000000, 0, 0, 3,
    0x4008000000000000, 0, 3, 2,
    0x4008000000000000, 0, 3, 1,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch equal_reals.
static const double conditions_55277294_values[4] = {0.0, -0.0, (double)INFINITY, 1.0};
NOINLINE double conditions_55277294(int32_t i, int32_t j) {
  double p = conditions_55277294_values[i];
  double q = conditions_55277294_values[j];
  if (p == q)
    return p - q;
  return p;
}
static const uint64_t conditions_55277294_inputs[] = {
    0, 0, 1, 1,
    1, 0, 2, 2,
    0x3ff0000000000000, 0, 3, 0,
    0, 0, 0, 3,
    0x8000000000000000, 0, 1, 0,
    0, 0, 0, 1,
    0x3ff0000000000000, 0, 3, 1,
    0x7ff0000000000000, 0, 2, 1,
    0x7ff0000000000000, 0, 2, 0,
    0, 0, 0, 2,
    0x3ff0000000000000, 0, 3, 2,
    0x7ff0000000000000, 0, 2, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch equal_reals.
static const double conditions_62423265_values[4] = {0.0, -0.0, (double)INFINITY, 1.0};
NOINLINE double conditions_62423265(int32_t i, int32_t j) {
  double p = conditions_62423265_values[i];
  double q = conditions_62423265_values[j];
  if (p == 0) {
    double t = p - q;
    return t;
  }
  return 3;
}
static const uint64_t conditions_62423265_inputs[] = {
    0x8000000000000000, 0, 1, 0,
    0, 0, 0, 1,
    0x4008000000000000, 0, 3, 2,
    0x4008000000000000, 0, 2, 3,
    0xfff0000000000000, 0, 1, 2,
    0xbff0000000000000, 0, 1, 3,
    0, 0, 1, 1,
    0, 0, 0, 0,
    0x4008000000000000, 0, 3, 1,
    0x4008000000000000, 0, 2, 1,
    0x4008000000000000, 0, 2, 0,
    0x4008000000000000, 0, 2, 2,
};
#endif

#if defined ALL
// From the sketch equal_so_either.
NOINLINE int32_t conditions_33373964(int32_t x, int32_t y, int32_t z) {
  int32_t t = x == y;
  int32_t t2 = z > 1;
  int32_t t3 = t & t2;
  bool both = t3;
  int32_t t4 = both != 0;
  if (t4)
    return x;
  return y;
}
static const uint64_t conditions_33373964_inputs[] = {
    0, 0, 3, 0, 2,
    1, 0, 1, 1, 3,
    2, 0, 0, 2, 0,
    3, 0, 2, 3, 1,
    2, 0, 3, 2, 2,
    2, 0, 2, 2, 2,
    1, 0, 0, 1, 1,
    3, 0, 1, 3, 3,
    1, 0, 1, 1, 2,
    0, 0, 0, 0, 1,
    1, 0, 1, 1, 0,
    2, 0, 1, 2, 2,
};
#endif

#if defined ALL
// From the sketch equal_so_either.
NOINLINE int32_t conditions_42643459(int32_t x, int32_t y, int32_t z) {
  bool both = (x == y) | (z > 1);
  if (both != 0)
    return x;
  return y;
}
static const uint64_t conditions_42643459_inputs[] = {
    2, 0, 3, 2, 0,
    0, 0, 0, 0, 2,
    1, 0, 1, 3, 3,
    1, 0, 3, 1, 1,
    2, 0, 2, 2, 0,
    3, 0, 0, 3, 1,
    2, 0, 1, 2, 0,
    0, 0, 0, 1, 3,
    3, 0, 1, 3, 0,
    3, 0, 3, 1, 2,
    1, 0, 1, 2, 3,
    2, 0, 2, 2, 3,
};
#endif

#if defined ALL
// From the sketch equal_so_either.
NOINLINE int32_t conditions_85551414(int32_t x, int32_t y, int32_t z) {
  int32_t both = (x != y) & (z == x);
  if (both != 0)
    return x;
  return y;
}
static const uint64_t conditions_85551414_inputs[] = {
    0, 0, 2, 0, 1,
    3, 0, 3, 2, 3,
    1, 0, 1, 1, 3,
    3, 0, 0, 3, 1,
    3, 0, 2, 3, 0,
    0, 0, 0, 0, 2,
    1, 0, 0, 1, 3,
    0, 0, 3, 0, 1,
    1, 0, 1, 1, 1,
    0, 0, 1, 0, 2,
    3, 0, 1, 3, 3,
    2, 0, 3, 2, 0,
};
#endif

#if defined ALL
// From the sketch extreme_by_branch.
NOINLINE uint32_t conditions_17483937(uint32_t x) {
  uint32_t r = x;
  int32_t t = x > 0x80000001u;
  if (t)
    r = 0x80000001u;
  return r;
}
static const uint64_t conditions_17483937_inputs[] = {
    0x80000001, 0, 0xffffffff,
    0x7fffffff, 0, 0x7fffffff,
    0x80000000, 0, 0x80000000,
    0, 0, 0,
    0x80000001, 0, 0x80000001,
    0x80000001, 0, 0x80000002,
};
#endif

#if defined ALL
// From the sketch extreme_by_branch.
NOINLINE uint16_t conditions_33496962(uint16_t x) {
  uint16_t r = (uint16_t)0x7fff;
  if (x == (uint16_t)0x7fff)
    r = x;
  return r;
}
static const uint64_t conditions_33496962_inputs[] = {
    32767, 0, 0,
    32767, 0, 32767,
    32767, 0, 32768,
    32767, 0, 65535,
    32767, 0, 32766,
    32767, 0, 32769,
};
#endif

#if defined ALL
// From the sketch extreme_by_branch.
NOINLINE int32_t conditions_68129051(int32_t x) {
  int32_t r = INT32_MIN;
  if (x >= 0x80000000u)
    r = x;
  return r;
}
static const uint64_t conditions_68129051_inputs[] = {
    -2, 0, -2,
    0xffffffff80000000, 0, 0x7ffffffe,
    0xffffffff80000000, 0, 0x7fffffff,
    0xffffffff8000ffff, 0, 0xffffffff8000ffff,
    0xffffffff80000000, 0, 0,
    -1, 0, -1,
    0xffffffff80000000, 0, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE int64_t conditions_12443679(int64_t x) {
  int64_t s = x;
  int64_t r = x;
  if (s < 0)
    r = 0x7fffffffffffffffll;
  return r;
}
static const uint64_t conditions_12443679_inputs[] = {
    0x7fffffffffffffff, 0, -1,
    384, 0, 384,
    0, 0, 0,
    5, 0, 5,
    0x7fffffffffffffff, 0, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe,
    65541, 0, 65541,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint32_t conditions_15961751(uint32_t x) {
  int32_t s = x;
  uint32_t r = x;
  if (s < 0)
    r = 0x7ffffffeu;
  return r;
}
static const uint64_t conditions_15961751_inputs[] = {
    0x7ffffffe, 0, 0xffffffff,
    5, 0, 5,
    0, 0, 0,
    0x7fffffff, 0, 0x7fffffff,
    384, 0, 384,
    0x7ffffffd, 0, 0x7ffffffd,
    0x7ffffffe, 0, 0x7ffffffe,
    65541, 0, 65541,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint32_t conditions_17262214(uint32_t x) {
  int32_t s = x;
  uint32_t r = x;
  if (s < 0)
    r = 0x80000000u;
  return r;
}
static const uint64_t conditions_17262214_inputs[] = {
    0x80000000, 0, 0xffffffff,
    384, 0, 384,
    0, 0, 0,
    5, 0, 5,
    0x7fffffff, 0, 0x7fffffff,
    0x80000000, 0, 0x80000001,
    0x80000000, 0, 0x80000000,
    65541, 0, 65541,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint64_t conditions_21000193(uint64_t x) {
  int64_t s = x;
  uint64_t r = 0x8000000000000001ull;
  if (s < 0)
    r = x;
  return r;
}
static const uint64_t conditions_21000193_inputs[] = {
    0x8000000000000000, 0, 0x8000000000000000,
    0x8000000000000001, 0, 0,
    -1, 0, -1,
    0x8000000000000002, 0, 0x8000000000000002,
    0x8000000000000001, 0, 5,
    0x8000000000000001, 0, 0x8000000000000001,
    0x8000000000000001, 0, 384,
    0x8000000000000001, 0, 65541,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint32_t conditions_26915597(uint32_t x) {
  int32_t s = x;
  uint32_t r = x;
  if (s < 5)
    r = 0x7fffffffu;
  return r;
}
static const uint64_t conditions_26915597_inputs[] = {
    0x7fffffff, 0, 0xffffffff,
    384, 0, 384,
    5, 0, 5,
    0x7fffffff, 0, 0,
    0x7fffffff, 0, 0x80000000,
    0x7fffffff, 0, 0x7fffffff,
    0x7ffffffe, 0, 0x7ffffffe,
    65541, 0, 65541,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint64_t conditions_5359031(uint64_t x) {
  int16_t s = x;
  uint64_t r = 0x7fffull;
  if (s < 0)
    r = x;
  return r;
}
static const uint64_t conditions_5359031_inputs[] = {
    32767, 0, 32766,
    -1, 0, -1,
    32768, 0, 32768,
    32767, 0, 0,
    32767, 0, 32767,
    32767, 0, 5,
    32767, 0, 65541,
    32767, 0, 384,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint32_t conditions_55085116(uint32_t x) {
  int8_t s = x;
  uint32_t r = x;
  if (s < 0)
    r = 127u;
  return r;
}
static const uint64_t conditions_55085116_inputs[] = {
    127, 0, 0xffffffff,
    126, 0, 126,
    0, 0, 0,
    127, 0, 384,
    5, 0, 5,
    127, 0, 127,
    127, 0, 128,
    65541, 0, 65541,
};
#endif

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint32_t conditions_5812602(uint32_t x) {
  int32_t s = x;
  uint32_t r = x;
  if (s < -3)
    r = 0x7fffffffu;
  return r;
}
static const uint64_t conditions_5812602_inputs[] = {
    0x7fffffff, 0, 0x80000000,
    0xffffffff, 0, 0xffffffff,
    384, 0, 384,
    0, 0, 0,
    5, 0, 5,
    0x7fffffff, 0, 0x7fffffff,
    0x7ffffffe, 0, 0x7ffffffe,
    65541, 0, 65541,
};
#endif

// From the sketch extreme_by_sign_bit.
NOINLINE uint8_t conditions_68810803(uint8_t x) {
  int8_t s = x;
  uint8_t r = x;
  if (s >= 0)
    r = (uint8_t)127;
  return r;
}
static const uint64_t conditions_68810803_inputs[] = {
    127, 0, 5,
    128, 0, 128,
    255, 0, 255,
    127, 0, 0,
    127, 0, 126,
    127, 0, 127,
};

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint64_t conditions_84967845(uint64_t x) {
  int64_t s = x;
  uint64_t r = 0x7fffffffffffffffull;
  if (s < 0)
    r = x;
  return r;
}
static const uint64_t conditions_84967845_inputs[] = {
    0x7fffffffffffffff, 0, 0x7ffffffffffffffe,
    -1, 0, -1,
    0x8000000000000000, 0, 0x8000000000000000,
    0x7fffffffffffffff, 0, 0,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    0x7fffffffffffffff, 0, 5,
    0x7fffffffffffffff, 0, 65541,
    0x7fffffffffffffff, 0, 384,
};
#endif

// From the sketch extreme_by_sign_bit.
NOINLINE uint32_t conditions_93415850(uint32_t x) {
  int32_t s = x;
  uint32_t r = x;
  if (s < 0)
    r = 0x7fffffffu;
  return r;
}
static const uint64_t conditions_93415850_inputs[] = {
    0x7fffffff, 0, 0xffffffff,
    384, 0, 384,
    0, 0, 0,
    5, 0, 5,
    0x7fffffff, 0, 0x80000000,
    0x7fffffff, 0, 0x7fffffff,
    0x7ffffffe, 0, 0x7ffffffe,
    65541, 0, 65541,
};

#if defined ALL
// From the sketch extreme_by_sign_bit.
NOINLINE uint32_t conditions_98512539(uint32_t x) {
  int32_t s = x;
  uint32_t r = x;
  if (s < 1)
    r = 0x7fffffffu;
  return r;
}
static const uint64_t conditions_98512539_inputs[] = {
    0x7fffffff, 0, 0xffffffff,
    384, 0, 384,
    5, 0, 5,
    0x7fffffff, 0, 0,
    0x7fffffff, 0, 0x80000000,
    0x7fffffff, 0, 0x7fffffff,
    0x7ffffffe, 0, 0x7ffffffe,
    65541, 0, 65541,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch extreme_of_reals.
NOINLINE double conditions_52275513(double x, double y) {
  double r = y;
  if (x >= y)
    r = x;
  return r;
}
static double conditions_52275513_argument0[] = {0xccccccccccccdp-55, -0.0, (double)NAN, 0.0, (double)INFINITY, -0.0, 0xccccccccccccdp-55, (double)-INFINITY, 20.0, 0x13ffffffffffffp-49, 5.0, 2.5};
static double conditions_52275513_argument1[] = {0xccccccccccccdp-55, -0.0, (double)-INFINITY, 0.0, (double)INFINITY, (double)NAN, -2147483648.0, 20.0, 0x4189374bc6a7fp-60, 127.0, 20.0, 0x16666666666667p-52};
static const uint64_t conditions_52275513_inputs[] = {
    0x3fb999999999999a, 0, 0, 0,
    0x8000000000000000, 0, 1, 1,
    0xfff0000000000000, 0, 2, 2,
    0, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    1, 0, 5, 5,
    0x3fb999999999999a, 0, 6, 6,
    0x4034000000000000, 0, 7, 7,
    0x4034000000000000, 0, 8, 8,
    0x405fc00000000000, 0, 9, 9,
    0x4034000000000000, 0, 10, 10,
    0x4004000000000000, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch extreme_of_reals.
NOINLINE double conditions_92801539(double x, double y) {
  double r = x;
  int32_t t = x < 0.0f;
  if (t)
    r = 0.0f;
  return r;
}
static double conditions_92801539_argument0[] = {-3.0, -0.0, 0x18000000000001p-52, 0.0, (double)INFINITY, (double)-INFINITY, 255.0, 0x1p-1074, 0x6f796dp-16, 3.0, -3.0, -2.5};
static double conditions_92801539_argument1[] = {1.5, -0.0, -0.0, -0.0, 1.0, -2.5, 0.5, -0.0, 6.0, -0x1p-1074, 1.0, -2.0};
static const uint64_t conditions_92801539_inputs[] = {
    0, 0, 0, 0,
    0x8000000000000000, 0, 1, 1,
    0x3ff8000000000001, 0, 2, 2,
    0, 0, 3, 3,
    0x7ff0000000000000, 0, 4, 4,
    0, 0, 5, 5,
    0x406fe00000000000, 0, 6, 6,
    1, 0, 7, 7,
    0x405bde5b40000000, 0, 8, 8,
    0x4008000000000000, 0, 9, 9,
    0, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL
// From the sketch found_pointer_distance.
NOINLINE int32_t conditions_38347560(int32_t i, int32_t j) {
  uint8_t *p = s16_u8 + i;
  uint8_t *q = s16_u8 + j;
  int64_t d = (int64_t)((q) - (p));
  if (p > q)
    return (d < 0) + 2 * (d == 0) + 4 * (d == -1);
  return 9;
}
static const uint64_t conditions_38347560_inputs[] = {
    0xbf43cae6a7001a73, 26, 5, 0,
    0xa22bfed613d00b37, 133, 4, 3,
    0xe940d067305030e0, 190, 0, 2,
    0x9ca6d5fd305ef56, 196, 2, 0,
    0x6e33faf61d0ce0d4, 115, 0, 1,
    0xe947862ac88ef110, 83, 4, 4,
    0x9014cfcf749951b, 173, 1, 5,
    279, 68, 2, 5,
    0x8c089c0b159f8daf, 24, 2, 3,
    0x58be41403b2591c4, 54, 5, 0,
    0x93c002c69faef527, 198, 2, 3,
    0x253f7432b44959b1, 136, 5, 2,
};
static const uint64_t conditions_38347560_palette[] = {0x7ffffffe, 3, 1, 0, 127, 9, 1, 16};
static const struct Array conditions_38347560_arrays[] = {{s16_u8, 16, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch found_pointer_distance.
NOINLINE int32_t conditions_52317586(int32_t i, int32_t j) {
  uint8_t *p = s16_u8 + i;
  uint8_t *q = p + (j & 1);
  int64_t d = (int64_t)((p) - (q));
  if (p < q) {
    int32_t t = 4 * (d == -1);
    return (d < 0) + 2 * (d == 0) + t;
  }
  return 9;
}
static const uint64_t conditions_52317586_inputs[] = {
    0x500cc5b2632d7393, 1, 0, 1,
    0x8da411fe80d72897, 43, 5, 0,
    0x2545fdcd4a89de21, 236, 1, 5,
    0x8db7e7d64094e4e7, 62, 4, 2,
    0xd6a38bd52be56a5f, 7, 3, 0,
    0x93c002c69faef4ab, 198, 1, 5,
    0xdff693479acf746f, 3, 2, 5,
    0xf48e9e1bce89b1bf, 85, 3, 3,
    0x40f7d5e2a8d23fcc, 67, 3, 5,
    0xfe8ef78d261d9e6c, 138, 2, 3,
    0xb735f5554f8e572d, 151, 5, 5,
    0x1f6ee4d108a780e5, 8, 0, 1,
};
static const uint64_t conditions_52317586_palette[] = {0x7fffffff, 9, 8, 9, 5, 1, 6, -1};
static const struct Array conditions_52317586_arrays[] = {{s16_u8, 16, U8, 's'}, {0}};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_11170498(int64_t x, int64_t y) {
  int8_t r;
  if (x == y) {
    r = 0;
  } else {
    if (x > y) {
      r = 1;
    } else {
      if (x < y) {
        r = -1;
      } else {
        r = 2;
      }
    }
  }
  return r > -1;
}
static const uint64_t conditions_11170498_inputs[] = {
    0, 0, 3, 5,
    1, 0, 6, 5,
    1, 0, 5, 5,
    0, 0, 4, 5,
    1, 0, 7, 5,
    1, 0, 8, 5,
};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_11819895(int64_t x, int64_t y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    if (x < y) {
      r = 1;
    } else {
      if (x >= y) {
        r = -1;
      } else {
        r = 2;
      }
    }
  }
  return r >= 1;
}
static const uint64_t conditions_11819895_inputs[] = {
    0, 0, 8, 5,
    1, 0, 3, 5,
    0, 0, 5, 5,
    0, 0, 6, 5,
    1, 0, 4, 5,
    0, 0, 7, 5,
};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_2399835(int64_t x, int64_t y) {
  int8_t r;
  if (x == 4) {
    r = 0;
  } else {
    if (x > y) {
      r = 1;
    } else {
      if (x < y) {
        r = -1;
      } else {
        r = 2;
      }
    }
  }
  return r > -1;
}
static const uint64_t conditions_2399835_inputs[] = {
    0, 0, 3, 5,
    1, 0, 6, 5,
    1, 0, 5, 5,
    1, 0, 4, 5,
    1, 0, 7, 5,
    1, 0, 8, 5,
};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_24609997(int64_t x, int64_t y) {
  int8_t r;
  if (x == y) {
    r = 0;
  } else {
    if (x > y) {
      r = 1;
    } else {
      if (x > y) {
        r = -1;
      } else {
        r = 2;
      }
    }
  }
  return r > -1;
}
static const uint64_t conditions_24609997_inputs[] = {
    1, 0, 3, 5,
    1, 0, 6, 5,
    1, 0, 5, 5,
    1, 0, 4, 5,
    1, 0, 7, 5,
    1, 0, 8, 5,
};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_34308080(int32_t x, int32_t y) {
  int8_t r;
  int32_t t = x == y;
  if (t) {
    r = 0;
  } else {
    if (x < y) {
      r = -1;
    } else {
      int32_t t2 = x > y;
      if (t2) {
        r = -1;
      } else {
        r = 2;
      }
    }
  }
  return r == -1;
}
static const uint64_t conditions_34308080_inputs[] = {
    1, 0, 7, 5,
    0, 0, 5, 5,
    1, 0, 4, 5,
    1, 0, 6, 5,
    1, 0, 3, 5,
    1, 0, 8, 5,
};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_40876513(int32_t x, int32_t y) {
  int8_t r;
  int32_t t = x == y;
  if (t) {
    r = 0;
  } else {
    if (x < y) {
      r = -1;
    } else {
      int32_t t2 = x > 7;
      if (t2) {
        r = 1;
      } else {
        r = 2;
      }
    }
  }
  return r == -1;
}
static const uint64_t conditions_40876513_inputs[] = {
    0, 0, 7, 5,
    1, 0, 4, 5,
    0, 0, 5, 5,
    0, 0, 8, 5,
    0, 0, 6, 5,
    1, 0, 3, 5,
};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_6449764(int64_t x, int64_t y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    if (x < y) {
      r = 1;
    } else {
      if (x > y) {
        r = 1;
      } else {
        r = 2;
      }
    }
  }
  return r >= 1;
}
static const uint64_t conditions_6449764_inputs[] = {
    1, 0, 8, 5,
    0, 0, 5, 5,
    1, 0, 4, 5,
    1, 0, 6, 5,
    1, 0, 3, 5,
    1, 0, 7, 5,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch four_way_order.
NOINLINE int32_t conditions_6526590(float x, float y) {
  int8_t r;
  if (x == 4) {
    r = 0;
  } else {
    int32_t t = x < y;
    if (t) {
      r = 1;
    } else {
      if (x > y) {
        r = -1;
      } else {
        r = 2;
      }
    }
  }
  return r <= 0;
}
static float conditions_6526590_argument0[] = {-1.5f, 0xffffffp-23f, 1.0f, 4.0f, -2.5f, 0.0f, 0x800001p-23f, -3.0f, 0x333333p-26f, 0xffffffp-24f, 0xcccccdp-28f, -3.0f};
static float conditions_6526590_argument1[] = {-2.5f, 2.0f, 1.0f, -0x800001p-23f, 0.0f, 0x1p-149f, 2.0f, 1.0f, -3.0f, 2.0f, 0xfffffbp-46f, 3.0f};
static const uint64_t conditions_6526590_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    1, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
    1, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_90472795(int32_t x, int32_t y) {
  int8_t r;
  int32_t t = x == y;
  if (t) {
    r = 1;
  } else {
    if (x < y) {
      r = -1;
    } else {
      int32_t t2 = x > y;
      if (t2) {
        r = 1;
      } else {
        r = 2;
      }
    }
  }
  return r == -1;
}
static const uint64_t conditions_90472795_inputs[] = {
    0, 0, 7, 5,
    1, 0, 4, 5,
    0, 0, 5, 5,
    0, 0, 6, 5,
    1, 0, 3, 5,
    0, 0, 8, 5,
};
#endif

// From the sketch four_way_order.
NOINLINE int32_t conditions_92408660(uint64_t x, uint64_t y) {
  int8_t r;
  int32_t t = x == y;
  if (t) {
    r = 0;
  } else {
    if (x < y) {
      r = 1;
    } else {
      int32_t t2 = x > y;
      if (t2) {
        r = -1;
      } else {
        r = 2;
      }
    }
  }
  return r < -1;
}
static const uint64_t conditions_92408660_inputs[] = {
    0, 0, 7, 5,
    0, 0, 4, 5,
    0, 0, 5, 5,
    0, 0, 6, 5,
    0, 0, 3, 5,
    0, 0, 8, 5,
};

#if defined ALL
// From the sketch four_way_order.
NOINLINE int32_t conditions_92786150(int64_t x, int64_t y) {
  int8_t r;
  if (x == y) {
    r = 0;
  } else {
    if (x > y) {
      r = 1;
    } else {
      if (x < y) {
        r = -1;
      } else {
        r = -1;
      }
    }
  }
  return r > -1;
}
static const uint64_t conditions_92786150_inputs[] = {
    0, 0, 4, 5,
    1, 0, 7, 5,
    1, 0, 5, 5,
    0, 0, 3, 5,
    1, 0, 6, 5,
    1, 0, 8, 5,
};
#endif

// From the sketch four_way_order.
NOINLINE int32_t conditions_99634806(int64_t x, int64_t y) {
  int8_t r;
  if (x == y) {
    r = 0;
  } else {
    if (x > y) {
      r = 1;
    } else {
      if (x < y) {
        r = -1;
      } else {
        r = 1;
      }
    }
  }
  return r > -1;
}
static const uint64_t conditions_99634806_inputs[] = {
    0, 0, 4, 5,
    1, 0, 7, 5,
    1, 0, 5, 5,
    0, 0, 3, 5,
    1, 0, 6, 5,
    1, 0, 8, 5,
};

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t conditions_14357803(int32_t x, int32_t y) {
  int32_t r = x == y ? 0 : (x < y ? -1 : (x > y ? 1 : 2));
  int32_t t = (uint32_t)r > 1;
  return t;
}
static const uint64_t conditions_14357803_inputs[] = {
    0, 0, 5, 4,
    1, 0, 4, 5,
    0, 0, 6, 6,
    0, 0, 6, 4,
    1, 0, 4, 6,
    0, 0, 6, 5,
    0, 0, 5, 5,
    1, 0, 5, 6,
    0, 0, 4, 4,
};
#endif

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t conditions_19122952(int32_t x, int32_t y) {
  int32_t r = x == y ? 0 : (x < y ? -1 : (x > y ? 1 : 2));
  int32_t t = r & -2;
  int32_t t2 = t != -2;
  return t2;
}
static const uint64_t conditions_19122952_inputs[] = {
    1, 0, 6, 4,
    0, 0, 5, 6,
    1, 0, 5, 5,
    1, 0, 6, 5,
    0, 0, 4, 6,
    1, 0, 6, 6,
    0, 0, 4, 5,
    1, 0, 4, 4,
    1, 0, 5, 4,
};
#endif

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t conditions_499952(int32_t x, int32_t y) {
  int32_t r = x == y ? 0 : (x < y ? -1 : (x > y ? 1 : 2));
  int32_t t = r & -3;
  int32_t t2 = t != 0;
  return t2;
}
static const uint64_t conditions_499952_inputs[] = {
    1, 0, 6, 4,
    0, 0, 5, 5,
    1, 0, 5, 6,
    1, 0, 6, 5,
    1, 0, 4, 6,
    0, 0, 6, 6,
    1, 0, 4, 5,
    0, 0, 4, 4,
    1, 0, 5, 4,
};
#endif

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t conditions_50437401(int32_t x, int32_t y) {
  int32_t r = x == y ? 0 : (x < y ? -1 : (x > y ? 1 : 2));
  int32_t t = r & 2;
  int32_t t2 = t != 0;
  return t2;
}
static const uint64_t conditions_50437401_inputs[] = {
    0, 0, 5, 4,
    1, 0, 4, 5,
    0, 0, 5, 5,
    0, 0, 6, 4,
    1, 0, 4, 6,
    0, 0, 4, 4,
    0, 0, 6, 5,
    0, 0, 6, 6,
    1, 0, 5, 6,
};
#endif

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t conditions_66741903(int32_t x, int32_t y) {
  int32_t r = x == y ? 0 : (x < y ? -1 : (x > y ? 1 : 2));
  int32_t t = r & -4;
  int32_t t2 = t != 0;
  return t2;
}
static const uint64_t conditions_66741903_inputs[] = {
    0, 0, 6, 4,
    1, 0, 5, 6,
    0, 0, 5, 5,
    0, 0, 6, 5,
    1, 0, 4, 6,
    0, 0, 6, 6,
    1, 0, 4, 5,
    0, 0, 4, 4,
    0, 0, 5, 4,
};
#endif

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t conditions_93620914(int32_t x, int32_t y) {
  int32_t r = x == y ? 0 : (x < y ? -1 : (x > y ? 1 : 2));
  int32_t t = r & -2;
  int32_t t2 = t != 1;
  return t2;
}
static const uint64_t conditions_93620914_inputs[] = {
    1, 0, 6, 4,
    1, 0, 5, 6,
    1, 0, 5, 5,
    1, 0, 6, 5,
    1, 0, 4, 6,
    1, 0, 6, 6,
    1, 0, 4, 5,
    1, 0, 4, 4,
    1, 0, 5, 4,
};
#endif

#if defined ALL
// From the sketch four_way_order_unsigned.
NOINLINE int32_t conditions_99204669(int32_t x, int32_t y) {
  int32_t r = x == y ? 0 : (x < y ? -1 : (x > y ? 1 : 2));
  int32_t t = r & -2;
  int32_t t2 = t != 0;
  return t2;
}
static const uint64_t conditions_99204669_inputs[] = {
    0, 0, 6, 4,
    1, 0, 5, 6,
    0, 0, 5, 5,
    0, 0, 6, 5,
    1, 0, 4, 6,
    0, 0, 6, 6,
    1, 0, 4, 5,
    0, 0, 4, 4,
    0, 0, 5, 4,
};
#endif

#if defined ALL
// From the sketch guarded_operation_moved.
NOINLINE uint64_t conditions_37153255(uint64_t x, uint64_t y) {
  uint64_t *p = y ? a4_u64 : (uint64_t *)0;
  p = HIDDEN(uint64_t *, "+r", p);
  uint64_t r = x;
  if (y != 0)
    r = x * y;
  return r;
}
static const uint64_t conditions_37153255_inputs[] = {
    0x5309e574787d8879, 91, 0, 3,
    0x1a2b04c502a5c9b6, 125, -1, 1,
    0xb8d482a010d92ff6, 95, 1, 0,
    0x806143a6d128b83, 62, 0xee18bd4f76297d5f, 3,
    0x2699efd220e07d7a, 160, 4, 3,
    0x2699efd220e07d1d, 160, 3, 3,
    0x81887c41ed705900, 53, 0x9e2112c4061ec1c4, 3,
    0x800000000000001f, 44, 0x7fffffffffffffff, -1,
    0x8e56be389c19f60d, 189, 1, 1,
    0xcdefb6009d8ae5b7, 239, 0, 1,
    0xbcd5cb9ef2817ba, 191, 0, 0,
    0x56f0933b02a7cc2a, 136, 1, 0,
};
static const uint64_t conditions_37153255_palette[] = {0x7fffffffffffffff, 0, 0, 1, 0x8000000000000000, 0x7fffffffffffffff, 0, 0};
static const struct Array conditions_37153255_arrays[] = {{a4_u64, 4, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch guarded_operation_moved.
NOINLINE int32_t conditions_77556957(int32_t x, int32_t y) {
  int32_t *p = y ? a4_i32 : (int32_t *)0;
  p = HIDDEN(int32_t *, "+r", p);
  int32_t r = 1;
  if (y != 0)
    r = x / y;
  return r;
}
static const uint64_t conditions_77556957_inputs[] = {
    0xe270559829098822, 226, 7, -1,
    0x7da9717dc176990a, 32, 4, 1,
    0xfd69642a0bcad9a5, 65, 1, 3,
    31, 164, 7, 0,
    0xa7b644871c1e88c4, 122, 0xffffffff80000000, 1,
    0x710ea33484f902e4, 47, -1, 1,
    0xf4d2f163bc0f4919, 193, 0x7fffffff, 1,
    0xe27055a7a9098860, 226, 0xffffffff80000005, -1,
    0x7da9716e417698cc, 32, 0xffffffff80000002, 1,
    0xbbf314669136d879, 42, 0, 1,
    0xa7b644969c1e88e3, 122, 1, 1,
    0x7da9717dc17698eb, 32, 9, 3,
};
static const uint64_t conditions_77556957_palette[] = {0x95c8a458, 1, 1, 0, 0x7ffffffe, 9, 0x7fffffff, 0};
static const struct Array conditions_77556957_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch idle_operation_in_range.
NOINLINE int16_t conditions_21710141(int16_t x) {
  if ((uint16_t)((uint16_t)x - (uint16_t)5) > (uint16_t)0xfff5)
    return 77;
  return x | (int16_t)1;
}
static const uint64_t conditions_21710141_inputs[] = {
    -5, 0, -6,
    7, 0, 6,
    5, 0, 5,
    -7, 0, -7,
};
#endif

#if defined ALL
// From the sketch idle_operation_in_range.
NOINLINE int32_t conditions_94611207(int32_t x) {
  if ((uint32_t)((uint32_t)x - 0x80000000u) > 0x7fffffffu)
    return 77;
  int32_t t = x & 255;
  return t;
}
static const uint64_t conditions_94611207_inputs[] = {
    255, 0, -1,
    0, 0, 0xffffffff80000000,
    1, 0, 0xffffffff80000001,
    254, 0, -2,
};
#endif

#if defined ALL
// From the sketch joined_test_decided_by_path.
NOINLINE uint32_t conditions_19683201(int32_t x, int32_t y) {
  uint64_t t = (uint64_t)x;
  int32_t t2 = t > 1;
  bool a = t2;
  bool b = y != 2;
  if (a) {
    g_u32 += 3;
  } else {
    g_u32 ^= 9;
  }
  if ((a & b) == 0)
    g_u32 *= 5;
  return g_u32;
}
static const uint64_t conditions_19683201_inputs[] = {
    0x4a265d1617dfae98, 76, 4, 2,
    0x925d12719d07a758, 33, 1, 1,
    0x94012e2ff0fb1130, 8, 2, 0,
    0x90179bbed39d57c0, 113, 0, 4,
    0xd608da678f5b00e8, 233, 2, 2,
    0xac11b4cf1eb601d0, 2, 4, 2,
    0xe59a34c1bb01d5d0, 42, 0, 0,
    0xc63f5b63f87d8898, 121, 4, 4,
    0x6620762662f858a8, 219, 1, 1,
    0, 111, 2, 1,
    0xbc038a8fd2f13390, 167, 4, 0,
    0x90179bbed39d57c0, 197, 1, 4,
};
static const uint64_t conditions_19683201_palette[] = {3, -1, 3, 0, 0xcce5b66a, 0x7ffffffe, 0xffffffff, 32769};
static const struct Array conditions_19683201_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_complement.
NOINLINE uint64_t conditions_29320606(uint64_t x, uint64_t y) {
  uint64_t a = -x;
  if ((a & y) != 0) {
    int32_t t = 2 * (x == 0xffffffffffffffffull);
    int32_t t2 = (x == 0) + t;
    int32_t t3 = x == 256;
    int32_t t4 = t2 + 4 * t3;
    uint64_t t5 = 8 * (uint64_t)x;
    uint64_t t6 = t4 + t5;
    return t6;
  }
  return 3;
}
static const uint64_t conditions_29320606_inputs[] = {
    -6, 0, -1, -1,
    8, 0, 1, 256,
    2052, 0, 256, -1,
    3, 0, 0, 3,
    -16, 0, -2, -1,
    -2056, 0, -257, -1,
    3, 0, 256, 0,
    8, 0, 1, -1,
    3, 0, -2, 1,
    3, 0, 256, 3,
    3, 0, 0, -1,
    3, 0, -257, 0,
};
#endif

#if defined ALL
// From the sketch learnt_through_complement.
NOINLINE uint64_t conditions_35460753(uint64_t x, uint64_t y) {
  uint64_t a = ~x;
  if ((a | y) == 0)
    return (x == 0) + 2 * (x == 0xffffffffffffffffull) + 4 * (x == 256) + 8 * (uint64_t)x;
  return 3;
}
static const uint64_t conditions_35460753_inputs[] = {
    -6, 0, -1, 0,
    3, 0, -2, 1,
    3, 0, -257, 256,
    3, 0, 256, 3,
    3, 0, 0, -1,
    3, 0, 1, 0,
    3, 0, -1, 3,
    3, 0, 256, 0,
    3, 0, -1, 1,
    3, 0, 0, 1,
    3, 0, -257, 0,
    3, 0, -2, 256,
};
#endif

#if defined ALL
// From the sketch learnt_through_complement.
NOINLINE uint64_t conditions_72021693(uint64_t x, uint64_t y) {
  uint64_t a = (uint8_t)x;
  if ((a & y) != 0) {
    int32_t t = 2 * (x == 0xffffffffffffffffull);
    int32_t t2 = (x == 0) + t;
    int32_t t3 = x == 256;
    int32_t t4 = t2 + 4 * t3;
    uint64_t t5 = 8 * (uint64_t)x;
    uint64_t t6 = t4 + t5;
    return t6;
  }
  return 3;
}
static const uint64_t conditions_72021693_inputs[] = {
    -6, 0, -1, -1,
    8, 0, 1, 1,
    3, 0, 0, 3,
    -16, 0, -2, -1,
    3, 0, 256, 0,
    3, 0, -257, 256,
    -2056, 0, -257, 3,
    3, 0, 256, 3,
    3, 0, 0, -1,
    3, 0, -257, 0,
    -6, 0, -1, 3,
    8, 0, 1, -1,
};
#endif

#if defined ALL
// From the sketch learnt_through_complement.
NOINLINE uint64_t conditions_9106643(uint64_t x, uint64_t y) {
  uint64_t a = ~x;
  if ((a & y) != 0) {
    int32_t t = 2 * (x == 0xffffffffffffffffull);
    int32_t t2 = (x == 0) + t;
    int32_t t3 = x == 256;
    int32_t t4 = t2 + 4 * t3;
    uint64_t t5 = 8 * (uint64_t)x;
    uint64_t t6 = t4 + t5;
    return t6;
  }
  return 3;
}
static const uint64_t conditions_9106643_inputs[] = {
    1, 0, 0, 3,
    2052, 0, 256, -1,
    -16, 0, -2, 1,
    8, 0, 1, 256,
    3, 0, -257, 0,
    3, 0, -1, -1,
    1, 0, 0, -1,
    8, 0, 1, -1,
    -2056, 0, -257, 256,
    2052, 0, 256, 3,
    3, 0, 256, 0,
    3, 0, -1, 3,
};
#endif

#if defined ALL
// From the sketch learnt_through_conversion.
NOINLINE uint64_t conditions_94644172(uint32_t x) {
  int32_t y = x;
  if (y == -128) {
    int32_t t = (x == 0x7fffff81u) + 2 * (x > 0xffffff80u);
    int32_t t2 = x < 0xffffff80u;
    int32_t t3 = t + 4 * t2 + 8 * (x == 0u);
    uint64_t t4 = (uint64_t)x << 4;
    return t3 + t4;
  }
  return y;
}
static const uint64_t conditions_94644172_inputs[] = {
    0xffffff800, 0, 0xffffff80,
    0x7fffffff, 0, 0x7fffffff,
    -129, 0, 0xffffff7f,
    0, 0, 0,
    -1, 0, 0xffffffff,
    0xffffffff80000000, 0, 0x80000000,
    0x7fffff7f, 0, 0x7fffff7f,
    -127, 0, 0xffffff81,
    0x7fffff81, 0, 0x7fffff81,
};
#endif

// From the sketch learnt_through_extension.
NOINLINE uint32_t conditions_18952962(int32_t x) {
  int64_t y = x;
  g_u64 = y;
  if (y > 4)
    return (x == -1) + 2 * (x < 0) + 4 * (x == 3) + 8 * (x > 5);
  return 99;
}
static const uint64_t conditions_18952962_inputs[] = {
    0xf202f377da73aa5d, 171, 5,
    0xe83b055d1109503c, 53, 100,
    0x782778700000bfd, 21, -1,
    3069, 32, 0,
    0x25bce5cc188bd2c8, 189, -100,
    0x28025c5fe1f62de1, 44, 4,
    0x5e01c547e978a568, 132, 3,
    0x782778700000bfd, 75, -1,
    0x782778700000bfd, 37, -1,
    0x28025c5fe1f62de1, 205, 4,
    0xf202f377da73aa5d, 9, 5,
    0x28025c5fe1f62de1, 166, 4,
};
static const uint64_t conditions_18952962_palette[] = {0, 3, 0, -98, -2, 8, -255, 0x4989cae8cde33741};
static const struct Array conditions_18952962_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};

// From the sketch learnt_through_extension.
NOINLINE uint32_t conditions_39017364(int8_t x) {
  int64_t y = x;
  g_u64 = y;
  if (y > 4)
    return (x == -1) + 2 * (x < 0) + 4 * (x == 3) + 8 * (x > 5);
  return 99;
}
static const uint64_t conditions_39017364_inputs[] = {
    0xe83b055d1109503c, 0, 100,
    0xf202f377da73aa5d, 123, 5,
    3069, 82, 0,
    0x25bce5cc188bd2c8, 88, -100,
    0x782778700000bfd, 57, -1,
    0x5e01c547e978a568, 11, 3,
    0x28025c5fe1f62de1, 224, 4,
    0x25bce5cc188bd2c8, 155, -100,
    0x28025c5fe1f62de1, 123, 4,
    3069, 53, 0,
    0xe83b055d1109503c, 236, 100,
    0x28025c5fe1f62de1, 159, 4,
};
static const uint64_t conditions_39017364_palette[] = {-1, 8, 0xa50cab3942a491c1, 6, 0x400000000000001, 7, 0, 0};
static const struct Array conditions_39017364_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};

#if defined ALL
// From the sketch learnt_through_extension.
NOINLINE uint32_t conditions_49357979(int8_t x) {
  uint8_t y = x;
  g_u64 = y;
  if (y > 4)
    return (x == -1) + 2 * (x < 0) + 4 * (x == 3) + 8 * (x > 5);
  return 99;
}
static const uint64_t conditions_49357979_inputs[] = {
    0xe83b055d1109503c, 0, 100,
    0x369680e0850af0e4, 57, -1,
    0x185c129b6c7f29fa, 88, -100,
    0xf202f377da73aa5d, 123, 5,
    3069, 82, 0,
    0x5e01c547e978a568, 11, 3,
    0x28025c5fe1f62de1, 224, 4,
    0x185c129b6c7f29fa, 155, -100,
    0x28025c5fe1f62de1, 123, 4,
    3069, 53, 0,
    0xe83b055d1109503c, 236, 100,
    0x28025c5fe1f62de1, 159, 4,
};
static const uint64_t conditions_49357979_palette[] = {-1, 8, 0xa50cab3942a491c1, 6, 0x400000000000001, 7, 0, 0};
static const struct Array conditions_49357979_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_extension.
NOINLINE uint32_t conditions_52823598(int8_t x) {
  uint64_t y = x;
  g_u64 = y;
  if (y > 4)
    return (x == -1) + 2 * (x < 0) + 4 * (x == 3) + 8 * (x > 5);
  return 99;
}
static const uint64_t conditions_52823598_inputs[] = {
    0xe83b055d1109503c, 0, 100,
    0x78277870000005d, 57, -1,
    0x25bce5cc188bc709, 88, -100,
    0xf202f377da73aa5d, 123, 5,
    3069, 82, 0,
    0x5e01c547e978a568, 11, 3,
    0x28025c5fe1f62de1, 224, 4,
    0x25bce5cc188bc709, 155, -100,
    0x28025c5fe1f62de1, 123, 4,
    3069, 53, 0,
    0xe83b055d1109503c, 236, 100,
    0x28025c5fe1f62de1, 159, 4,
};
static const uint64_t conditions_52823598_palette[] = {-1, 8, 0xa50cab3942a491c1, 6, 0x400000000000001, 7, 0, 0};
static const struct Array conditions_52823598_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_extension.
NOINLINE uint32_t conditions_65269537(int8_t x) {
  if (x < -100)
    return 98;
  int64_t y = x;
  g_u64 = y;
  int32_t t = y > 4;
  if (t)
    return (x == -1) + 2 * (x < 0) + 4 * (x == 3) + 8 * (x > 5);
  return 99;
}
static const uint64_t conditions_65269537_inputs[] = {
    0xe83b055d1109503c, 236, 100,
    0xf202f377da73aa5d, 123, 5,
    0x25bce5cc188bd2c8, 88, -100,
    3069, 53, 0,
    0x782778700000bfd, 57, -1,
    0x5e01c547e978a568, 11, 3,
    0x28025c5fe1f62de1, 224, 4,
    0x25bce5cc188bd2c8, 155, -100,
    0x28025c5fe1f62de1, 123, 4,
    0x28025c5fe1f62de1, 159, 4,
    0xe83b055d1109503c, 77, 100,
    0x5e01c547e978a568, 117, 3,
};
static const uint64_t conditions_65269537_palette[] = {5, 24, 0, 8, -1, 2, 4, 0};
static const struct Array conditions_65269537_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_extension.
NOINLINE uint32_t conditions_9049623(int8_t x) {
  uint32_t y = x;
  g_u64 = y;
  if (y > 4)
    return (x == -1) + 2 * (x < 0) + 4 * (x == 3) + 8 * (x > 5);
  return 99;
}
static const uint64_t conditions_9049623_inputs[] = {
    0xe83b055d1109503c, 0, 100,
    0x2e7cf161078277e4, 57, -1,
    0x1042831beef6b0fa, 88, -100,
    0xf202f377da73aa5d, 123, 5,
    3069, 82, 0,
    0x5e01c547e978a568, 11, 3,
    0x28025c5fe1f62de1, 224, 4,
    0x1042831beef6b0fa, 155, -100,
    0x28025c5fe1f62de1, 123, 4,
    3069, 53, 0,
    0xe83b055d1109503c, 236, 100,
    0x28025c5fe1f62de1, 159, 4,
};
static const uint64_t conditions_9049623_palette[] = {-1, 8, 0xa50cab3942a491c1, 6, 0x400000000000001, 7, 0, 0};
static const struct Array conditions_9049623_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_magnitude.
NOINLINE uint64_t conditions_1472123(int32_t x) {
  int32_t y = x < 1 ? x : 1;
  if (y < 1)
    return (x == INT32_MIN) + 2 * (x == 1) + 4 * (x == 3) + 8 * (x == 0) + ((uint64_t)x << 4) + 32 * (x == INT32_MIN);
  return 3;
}
static const uint64_t conditions_1472123_inputs[] = {
    8, 0, 0,
    0xfffffff800000021, 0, 0xffffffff80000000,
    3, 0, 1,
    3, 0, 3,
    3, 0, 2,
};
#endif

#if defined ALL
// From the sketch learnt_through_magnitude.
NOINLINE uint64_t conditions_46827588(int32_t x) {
  int32_t y = abs(x);
  if (y != -0x7fffff00)
    return (x == 0x100ff) + 2 * (x > 255) + 4 * (x < 255) + 8 * (x == 0) + ((uint64_t)x << 4) + 32 * (x == -0x100ff);
  return 3;
}
static const uint64_t conditions_46827588_inputs[] = {
    -12, 0, -1,
    0x100ff3, 0, 65791,
    12, 0, 0,
    4098, 0, 256,
    0xffffffffffeff034, 0, -65791,
    4080, 0, 255,
    0x7fffffff2, 0, 0x7fffffff,
    0xfffffff800001004, 0, 0xffffffff80000100,
    4068, 0, 254,
};
#endif

#if defined ALL
// From the sketch learnt_through_magnitude.
NOINLINE uint64_t conditions_79856093(int32_t x) {
  int32_t y = -x;
  if (y != -0x7fffff00)
    return (x == 0x100ff) + 2 * (x > 255) + 4 * (x < 255) + 8 * (x == 0) + ((uint64_t)x << 4) + 32 * (x == -0x100ff);
  return 3;
}
static const uint64_t conditions_79856093_inputs[] = {
    -12, 0, -1,
    0x100ff3, 0, 65791,
    12, 0, 0,
    0xffffffffffeff034, 0, -65791,
    4098, 0, 256,
    4080, 0, 255,
    0xfffffff800001004, 0, 0xffffffff80000100,
    0x7fffffff2, 0, 0x7fffffff,
    4068, 0, 254,
};
#endif

#if defined ALL
// From the sketch learnt_through_magnitude.
NOINLINE uint64_t conditions_81750994(int32_t x) {
  int32_t y = abs(x);
  if (y != -8) {
    int32_t t = 2 * (x > 8);
    int32_t t2 = x < 8;
    uint64_t t3 = (uint64_t)x << 4;
    int32_t t4 = 32 * (x == -10);
    uint64_t t5 = (x == 10) + t + 4 * t2 + 8 * (x == 0) + t3 + t4;
    return t5;
  }
  return 3;
}
static const uint64_t conditions_81750994_inputs[] = {
    116, 0, 7,
    163, 0, 10,
    12, 0, 0,
    -124, 0, -10,
    128, 0, 8,
    -12, 0, -1,
    0x7fffffff2, 0, 0x7fffffff,
    146, 0, 9,
    -3964, 0, -248,
};
#endif

#if defined ALL
// From the sketch learnt_through_magnitude.
NOINLINE uint64_t conditions_94826878(int32_t x) {
  int32_t y = x < 0 ? -(uint32_t)x : x;
  if (y != -0x7fffff00)
    return (x == 0x100ff) + 2 * (x > 255) + 4 * (x < 255) + 8 * (x == 0) + ((uint64_t)x << 4) + 32 * (x == -0x100ff);
  return 3;
}
static const uint64_t conditions_94826878_inputs[] = {
    -12, 0, -1,
    0x100ff3, 0, 65791,
    12, 0, 0,
    0xfffffff800000004, 0, 0xffffffff80000000,
    4098, 0, 256,
    0xffffffffffeff034, 0, -65791,
    4080, 0, 255,
    0x7fffffff2, 0, 0x7fffffff,
    0xfffffff800001004, 0, 0xffffffff80000100,
    4068, 0, 254,
};
#endif

#if defined ALL
// From the sketch learnt_through_mask.
NOINLINE uint64_t conditions_59648822(int8_t x) {
  int8_t y = x & (int8_t)127;
  int8_t t = (int8_t)122;
  int32_t t2 = y >= t;
  if (t2)
    return (x == (int8_t)-6) + 2 * (x > (int8_t)-7) + 4 * (x < (int8_t)-7) + 8 * (x == (int8_t)127) + ((uint64_t)x << 4);
  return 3;
}
static const uint64_t conditions_59648822_inputs[] = {
    -93, 0, -6,
    2042, 0, 127,
    3, 0, 0,
    -14, 0, -1,
    3, 0, -7,
    3, 0, 120,
    3, 0, -128,
    3, 0, -8,
};
#endif

#if defined ALL
// From the sketch learnt_through_narrowing.
NOINLINE uint64_t conditions_22211586(int32_t x) {
  int16_t y = x;
  g_u64 = y;
  if (y == (int16_t)1) {
    int16_t t = (int16_t)1;
    int32_t t2 = y == t;
    int32_t t3 = (x == 0x40000001) + 2 * t2;
    uint64_t t4 = (uint64_t)x;
    return t3 + 4 * t4;
  }
  return 9;
}
static const uint64_t conditions_22211586_inputs[] = {
    0xca009736f87d8952, 80, 0x40000001,
    0xca009717f87d8933, 235, 1,
    0x94012e2ff0fb1209, 215, 2,
    0xc22d7235bdc20d7c, 221, 77,
    0xca009736f87d8952, 26, 0x40000001,
    0xca009736f87d8952, 237, 0x40000001,
    0xca009736f87d8952, 60, 0x40000001,
    0xc22d7235bdc20d7c, 113, 77,
    0x94012e2ff0fb1209, 3, 2,
    0xc22d7235bdc20d7c, 76, 77,
    0xc22d7235bdc20d7c, 85, 77,
    0xca009717f87d8933, 175, 1,
};
static const uint64_t conditions_22211586_palette[] = {3, 4, 0, -3, 9, 0x7fffffffffffffff, 15, -3};
static const struct Array conditions_22211586_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_product.
NOINLINE uint64_t conditions_20374912(uint32_t x) {
  uint32_t y = x * 0xfffffffeu;
  if (y != 0xfffffffeu) {
    int32_t t = x == 2u;
    int32_t t2 = t + 2 * (x > 1u);
    int32_t t3 = 4 * (x < 1u);
    int32_t t4 = x == 0x80000000u;
    int32_t t5 = 8 * t4;
    int32_t t6 = t2 + t3 + t5;
    int32_t t7 = x == 0x80000001u;
    int32_t t8 = 32 * t7;
    return t6 + ((uint64_t)x << 4) + t8;
  }
  return y;
}
static const uint64_t conditions_20374912_inputs[] = {
    0x80000000a, 0, 0x80000000,
    4, 0, 0,
    35, 0, 2,
    0xffffffff2, 0, 0xffffffff,
    0xfffffffe, 0, 0x80000001,
    0x7fffffff2, 0, 0x7fffffff,
    0xfffffffe, 0, 1,
};
#endif

#if defined ALL
// From the sketch learnt_through_product.
NOINLINE uint64_t conditions_4074621(uint32_t x) {
  uint32_t t = x * 4u;
  uint32_t y = t;
  int32_t t2 = y != 0u;
  if (t2) {
    int32_t t3 = x == 0x80000000u;
    int32_t t4 = 2 * t3;
    int32_t t5 = (x == 2u) + t4;
    int32_t t6 = 8 * (x == 0xffffffffu);
    int32_t t7 = t5 + 4 * t3 + t6;
    uint64_t t8 = (uint64_t)x << 4;
    uint64_t t9 = t7 + t8;
    return t9 + 32 * t3;
  }
  return y;
}
static const uint64_t conditions_4074621_inputs[] = {
    0xffffffff8, 0, 0xffffffff,
    33, 0, 2,
    0, 0, 0,
    0, 0, 0x80000000,
};
#endif

#if defined ALL
// From the sketch learnt_through_product.
NOINLINE uint64_t conditions_44744501(uint32_t x) {
  uint32_t y = x * 0xfffffffeu;
  if (y == 0xfffffffeu) {
    int32_t t = x == 2u;
    int32_t t2 = t + 2 * (x > 1u);
    int32_t t3 = 4 * (x < 1u);
    int32_t t4 = x == 0x80000000u;
    int32_t t5 = 8 * t4;
    int32_t t6 = t2 + t3 + t5;
    int32_t t7 = x == 0x80000001u;
    int32_t t8 = 32 * t7;
    return t6 + ((uint64_t)x << 4) + t8;
  }
  return y;
}
static const uint64_t conditions_44744501_inputs[] = {
    0x800000032, 0, 0x80000001,
    16, 0, 1,
    0, 0, 0x80000000,
    2, 0, 0xffffffff,
    0xfffffffc, 0, 2,
    0, 0, 0,
    2, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch learnt_through_product.
NOINLINE uint64_t conditions_78786732(uint32_t x) {
  uint32_t y = x % 0xfffffffeu;
  if (y == 1u) {
    int32_t t = x == 2u;
    int32_t t2 = t + 2 * (x > 1u);
    int32_t t3 = 4 * (x < 1u);
    int32_t t4 = x == 0x80000000u;
    int32_t t5 = 8 * t4;
    int32_t t6 = t2 + t3 + t5;
    int32_t t7 = x == 0x80000001u;
    int32_t t8 = 32 * t7;
    return t6 + ((uint64_t)x << 4) + t8;
  }
  return y;
}
static const uint64_t conditions_78786732_inputs[] = {
    0xffffffff2, 0, 0xffffffff,
    16, 0, 1,
    0x80000000, 0, 0x80000000,
    2, 0, 2,
    0, 0, 0,
    0x80000001, 0, 0x80000001,
    0x7fffffff, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch learnt_through_product.
NOINLINE uint64_t conditions_96962063(uint32_t x) {
  uint32_t y = x / 0xfffffffeu;
  if (y == 0u) {
    int32_t t = x == 2u;
    int32_t t2 = t + 2 * (x > 1u);
    int32_t t3 = 4 * (x < 1u);
    int32_t t4 = x == 0x80000000u;
    int32_t t5 = 8 * t4;
    int32_t t6 = t2 + t3 + t5;
    int32_t t7 = x == 0x80000001u;
    int32_t t8 = 32 * t7;
    return t6 + ((uint64_t)x << 4) + t8;
  }
  return y;
}
static const uint64_t conditions_96962063_inputs[] = {
    0x80000000a, 0, 0x80000000,
    4, 0, 0,
    35, 0, 2,
    16, 0, 1,
    0x800000032, 0, 0x80000001,
    1, 0, 0xffffffff,
    0x7fffffff2, 0, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch learnt_through_signed_view.
NOINLINE uint32_t conditions_41112898(uint32_t x) {
  int32_t y = x;
  g_i64 = y;
  if (y <= 0)
    return (x == 0x40000007u) + 2 * (x == 0x3ffffff7u) + 4 * (x == 0xc0000007u) + 8 * (x == 0xfffffff7u) + 16 * (x == 7);
  return 99;
}
static const uint64_t conditions_41112898_inputs[] = {
    0, 21, 0,
    0xb59d20e57c13bcb4, 83, 0xc0000007,
    0x57873046c3ec44c0, 103, 0xfffffff7,
    0x860421a7cb6ec74c, 102, 7,
    0x3ba1428d47827787, 196, 0xc0000000,
    0xfe1f621e40000bfd, 0, 0x40000000,
    0x55a6926503ec43c8, 14, 0xbffffff7,
    0x860421a7cb6ec74c, 101, 7,
    0x842383c60b6ec74c, 25, 0x40000007,
    0x3ba1428d47827787, 168, 0xc0000000,
    0xfe1f621e40000bfd, 219, 0x40000000,
    0, 182, 0,
};
static const uint64_t conditions_41112898_palette[] = {0xd29ffae179c2c507, -7, 0xffffffffc0000009, 0, 1, 0x3391190, 0, 1};
static const struct Array conditions_41112898_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_signed_view.
NOINLINE uint32_t conditions_45472878(uint64_t x) {
  int32_t y = x;
  g_i64 = y;
  if (y > -3)
    return (x == 0x4000000000000007ull) + 2 * (x == 0x3ffffffffffffff7ull) + 4 * (x == 0xc000000000000007ull) + 8 * (x == 0xfffffffffffffff7ull) + 16 * (x == 7);
  return 99;
}
static const uint64_t conditions_45472878_inputs[] = {
    0x860421a7cb6ebd3f, 197, 7,
    0x860421a7cb6ebbcb, 180, 0xc000000000000007,
    0, 173, 0,
    0x860421a7cb6ebb6e, 211, 0x4000000000000007,
    0x57873046c3ec4fc5, 149, 0x3ffffffffffffff7,
    0, 165, 0x4000000000000000,
    0x57873046c3ec4fc5, 178, 0x3ffffffffffffff7,
    0x860421a7cb6ebd3f, 1, 7,
    0x57873046c3ec4fc5, 12, 0xbffffffffffffff7,
    0x860421a7cb6ebbcb, 29, 0xc000000000000007,
    0x860421a7cb6ebbcb, 47, 0xc000000000000007,
    0x860421a7cb6ebd3f, 63, 7,
};
static const uint64_t conditions_45472878_palette[] = {0xbffffffffffffff9, 9, 11, 16, 0x627e7f6546ddb240, 17, 9, 1};
static const struct Array conditions_45472878_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_signed_view.
NOINLINE uint32_t conditions_62915668(uint64_t x) {
  int64_t y = x;
  g_i64 = y;
  if (y > -3)
    return (x == 0x4000000000000007ull) + 2 * (x == 0x3ffffffffffffff7ull) + 4 * (x == 0xc000000000000007ull) + 8 * (x == 0xfffffffffffffff7ull) + 16 * (x == 7);
  return 99;
}
static const uint64_t conditions_62915668_inputs[] = {
    0x91e556a183ec4406, 149, 0x3ffffffffffffff7,
    0, 173, 0,
    0xc42383c60b6ebb6e, 211, 0x4000000000000007,
    0x860421a7cb6ebd3f, 197, 7,
    0x406248028b6ec74c, 180, 0xc000000000000007,
    0x3e1f621e40000000, 165, 0x4000000000000000,
    0x91e556a183ec4406, 178, 0x3ffffffffffffff7,
    0x860421a7cb6ebd3f, 1, 7,
    0x15a6926503ec4fc5, 12, 0xbffffffffffffff7,
    0x406248028b6ec74c, 29, 0xc000000000000007,
    0x406248028b6ec74c, 47, 0xc000000000000007,
    0x860421a7cb6ebd3f, 63, 7,
};
static const uint64_t conditions_62915668_palette[] = {0xbffffffffffffff9, 9, 11, 16, 0x627e7f6546ddb240, 17, 9, 1};
static const struct Array conditions_62915668_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch learnt_through_signed_view.
NOINLINE uint32_t conditions_8738529(uint64_t x) {
  int8_t y = x;
  g_i64 = y;
  if (y > -3)
    return (x == 0x4000000000000007ull) + 2 * (x == 0x3ffffffffffffff7ull) + 4 * (x == 0xc000000000000007ull) + 8 * (x == 0xfffffffffffffff7ull) + 16 * (x == 7);
  return 99;
}
static const uint64_t conditions_8738529_inputs[] = {
    0x860421a7cb6ebd3f, 197, 7,
    0x860421a7cb6ebbcb, 180, 0xc000000000000007,
    0, 173, 0,
    0x860421a7cb6ebb6e, 211, 0x4000000000000007,
    0x57873046c3ec4fc5, 149, 0x3ffffffffffffff7,
    0, 165, 0x4000000000000000,
    0x57873046c3ec4fc5, 178, 0x3ffffffffffffff7,
    0x860421a7cb6ebd3f, 1, 7,
    0x57873046c3ec4fc5, 12, 0xbffffffffffffff7,
    0x860421a7cb6ebbcb, 29, 0xc000000000000007,
    0x860421a7cb6ebbcb, 47, 0xc000000000000007,
    0x860421a7cb6ebd3f, 63, 7,
};
static const uint64_t conditions_8738529_palette[] = {0xbffffffffffffff9, 9, 11, 16, 0x627e7f6546ddb240, 17, 9, 1};
static const struct Array conditions_8738529_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_17282686(int32_t x) {
  switch (x) {
  case 0: {
    return 200;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return 3;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 3;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_17282686_inputs[] = {
    11, 0, 13,
    200, 0, 0,
    0, 0, 34,
    3, 0, 9,
    19, 0, 21,
    4, 0, 25,
    1, 0, 33,
    7, 0, 5,
    3, 0, 17,
    23, 0, 30,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_24629532(int32_t x) {
  switch (x) {
  case 0: {
    return 200;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return 3;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 200;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_24629532_inputs[] = {
    1, 0, 33,
    0, 0, 6,
    200, 0, 0,
    19, 0, 21,
    0, 0, 1,
    23, 0, 30,
    7, 0, 5,
    11, 0, 13,
    4, 0, 25,
    200, 0, 17,
    3, 0, 9,
    0, 0, 34,
};
#endif

#if defined ALL
// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_39704431(int32_t x) {
  switch (x) {
  case 0: {
    return 255;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return 3;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 2;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_39704431_inputs[] = {
    11, 0, 13,
    255, 0, 0,
    0, 0, 34,
    3, 0, 9,
    19, 0, 21,
    4, 0, 25,
    1, 0, 33,
    7, 0, 5,
    2, 0, 17,
    23, 0, 30,
    0, 0, 6,
};
#endif

// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_42683971(int32_t x) {
  switch (x) {
  case 0: {
    return 200;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return -200;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 2;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_42683971_inputs[] = {
    11, 0, 13,
    200, 0, 0,
    0, 0, 34,
    -200, 0, 9,
    19, 0, 21,
    4, 0, 25,
    1, 0, 33,
    7, 0, 5,
    2, 0, 17,
    23, 0, 30,
    0, 0, 6,
};

#if defined ALL
// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_621642(int32_t x) {
  switch (x) {
  case 0: {
    return 200;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return -100;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 2;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_621642_inputs[] = {
    11, 0, 13,
    200, 0, 0,
    0, 0, 34,
    -100, 0, 9,
    19, 0, 21,
    4, 0, 25,
    1, 0, 33,
    7, 0, 5,
    2, 0, 17,
    23, 0, 30,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_86413914(int32_t x) {
  switch (x) {
  case 0: {
    return 200;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return 3;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 2;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_86413914_inputs[] = {
    11, 0, 13,
    200, 0, 0,
    0, 0, 34,
    3, 0, 9,
    19, 0, 21,
    4, 0, 25,
    1, 0, 33,
    7, 0, 5,
    2, 0, 17,
    23, 0, 30,
    0, 0, 6,
};
#endif

#if defined ALL
// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_91782997(int32_t x) {
  switch (x) {
  case 0: {
    return 128;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return 3;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 2;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_91782997_inputs[] = {
    1, 0, 33,
    0, 0, 6,
    128, 0, 0,
    19, 0, 21,
    0, 0, 1,
    23, 0, 30,
    7, 0, 5,
    11, 0, 13,
    4, 0, 25,
    2, 0, 17,
    3, 0, 9,
    0, 0, 34,
};
#endif

#if defined ALL
// From the sketch long_switch_to_table.
NOINLINE int32_t conditions_9733794(int32_t x) {
  switch (x) {
  case 0: {
    return -100;
  }
  case 5: {
    return 7;
  }
  case 9: {
    return 255;
  }
  case 13: {
    return 11;
  }
  case 17: {
    return 255;
  }
  case 21: {
    return 19;
  }
  case 25: {
    return 4;
  }
  case 30: {
    return 23;
  }
  case 33: {
    return 1;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_9733794_inputs[] = {
    1, 0, 33,
    0, 0, 6,
    -100, 0, 0,
    19, 0, 21,
    0, 0, 1,
    23, 0, 30,
    7, 0, 5,
    11, 0, 13,
    4, 0, 25,
    255, 0, 17,
    255, 0, 9,
    0, 0, 34,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_10135513(int64_t x) {
  if (x < -200 || x > 100)
    return 77;
  uint64_t wide = x;
  int8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_10135513_inputs[] = {
    100, 0, 100,
    0, 0, 0,
    77, 0, 128,
    56, 0, -200,
    77, 0, 0x80000000,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_12075163(int64_t x) {
  if (x < 0 || x > 0x100000005ll)
    return 77;
  uint64_t wide = x;
  int8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_12075163_inputs[] = {
    0xffffff80, 0, 128,
    0, 0, 0,
    5, 0, 0x100000005,
    44, 0, 300,
    0, 0, 0x80000000,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_17200840(int64_t x) {
  if (x < -5 || x > 100)
    return 77;
  uint64_t wide = x;
  int8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_17200840_inputs[] = {
    100, 0, 100,
    0xfffffffb, 0, -5,
    0, 0, 0,
    77, 0, 128,
    77, 0, 0x80000000,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_20734287(int64_t x) {
  if (x < 0 || x > 200)
    return 77;
  uint64_t wide = x;
  int8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_20734287_inputs[] = {
    0xffffff80, 0, 128,
    0, 0, 0,
    77, 0, 0x80000000,
    0xffffffc8, 0, 200,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_2083298(int64_t x) {
  if (x < -5 || x > 200)
    return 77;
  uint64_t wide = x;
  int8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_2083298_inputs[] = {
    0xffffff80, 0, 128,
    0xfffffffb, 0, -5,
    0, 0, 0,
    77, 0, 0x80000000,
    0xffffffc8, 0, 200,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_25199953(int64_t x) {
  if (x < 0 || x > 100)
    return 77;
  uint64_t wide = x;
  uint8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_25199953_inputs[] = {
    100, 0, 100,
    0, 0, 0,
    77, 0, 128,
    77, 0, 0x80000000,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_39006187(int64_t x) {
  if (x < 0 || x > 100)
    return 77;
  uint64_t wide = x;
  int8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_39006187_inputs[] = {
    100, 0, 100,
    0, 0, 0,
    77, 0, 128,
    77, 0, 0x80000000,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_40617485(int64_t x) {
  if (x < 0 || x > 0x9c40)
    return 77;
  uint64_t wide = x;
  int8_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_40617485_inputs[] = {
    0xffffff80, 0, 128,
    0, 0, 0,
    77, 0, 0x80000000,
    64, 0, 40000,
    44, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_40983268(int64_t x) {
  if (x < 0 || x > 100)
    return 77;
  uint64_t wide = x;
  uint32_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_40983268_inputs[] = {
    100, 0, 100,
    0, 0, 0,
    77, 0, 128,
    77, 0, 0x80000000,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_63676786(int64_t x) {
  if (x < 0 || x > 100)
    return 77;
  uint64_t wide = x;
  int16_t m = wide;
  uint32_t r = m;
  return HIDDEN(uint32_t, "+r", r);
}
static const uint64_t conditions_63676786_inputs[] = {
    100, 0, 100,
    0, 0, 0,
    77, 0, 128,
    77, 0, 0x80000000,
    77, 0, 300,
};
#endif

#if defined ALL
// From the sketch middle_conversion_in_range.
NOINLINE uint64_t conditions_70800509(int64_t x) {
  int32_t t = x < 0;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    t2 = (x > 100) != 0;
  }
  if (t2)
    return 77;
  int64_t wide = x;
  int8_t m = wide;
  int32_t r = m;
  return HIDDEN(int32_t, "+r", r);
}
static const uint64_t conditions_70800509_inputs[] = {
    100, 0, 100,
    0, 0, 0,
    77, 0, 128,
    77, 0, 300,
    77, 0, 0x80000000,
};
#endif

#if defined ALL
// From the sketch neighbouring_fields_chosen.
struct conditions_24416371_Pair {
  int64_t a;
  int64_t b;
};
struct conditions_24416371_Pair conditions_24416371_g;
NOINLINE int64_t conditions_24416371_entry(int64_t x, int32_t c) {
  conditions_24416371_g.a = x;
  conditions_24416371_g.b = 5;
  struct conditions_24416371_Pair *p = &conditions_24416371_g;
  struct conditions_24416371_Pair *q = c ? (struct conditions_24416371_Pair *)0 : p;
  p = HIDDEN(struct conditions_24416371_Pair *, "+r", p);
  q = HIDDEN(struct conditions_24416371_Pair *, "+r", q);
  __asm__ volatile("" ::: "memory");
  int64_t r;
  if (c) {
    r = p[0].a;
  } else {
    q[0].b = 6;
    r = p[0].b;
  }
  return r;
}
NOINLINE int64_t conditions_24416371(int64_t x, int32_t c) {
  int64_t outcome = conditions_24416371_entry(x, c);
  conditions_24416371_g = (struct conditions_24416371_Pair){0};
  return outcome;
}
static const uint64_t conditions_24416371_inputs[] = {
    6, 0, 0x85ee0b2e07e1f9e3, 0,
    -2, 0, -2, 1,
    0x8000000000000000, 0, 0x8000000000000000, 1,
    -1, 0, -1, 1,
    5, 0, 5, 1,
    1, 0, 1, 1,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 1,
    0, 0, 0, 1,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe, 1,
    -7, 0, -7, 1,
    6, 0, 6, 0,
    6, 0, 3, 0,
};
#endif

#if defined ALL
// From the sketch neighbouring_fields_chosen.
struct conditions_38926972_Pair {
  int64_t a;
  int64_t b;
};
struct conditions_38926972_Pair conditions_38926972_g;
NOINLINE int64_t conditions_38926972_entry(int64_t x, int32_t c) {
  conditions_38926972_g.a = x;
  conditions_38926972_g.b = 5;
  struct conditions_38926972_Pair *p = &conditions_38926972_g;
  struct conditions_38926972_Pair *q = c ? (struct conditions_38926972_Pair *)0 : p;
  p = HIDDEN(struct conditions_38926972_Pair *, "+r", p);
  q = HIDDEN(struct conditions_38926972_Pair *, "+r", q);
  __asm__ volatile("" ::: "memory");
  int64_t r;
  if (c) {
    q = p;
    conditions_38926972_g.a = 9;
    r = p[0].a;
  } else {
    r = p[0].b;
  }
  return r;
}
NOINLINE int64_t conditions_38926972(int64_t x, int32_t c) {
  int64_t outcome = conditions_38926972_entry(x, c);
  conditions_38926972_g = (struct conditions_38926972_Pair){0};
  return outcome;
}
static const uint64_t conditions_38926972_inputs[] = {
    9, 0, 12, 1,
    5, 0, -12, 0,
    9, 0, 0xc8c6b5967962c371, 1,
    9, 0, 5, 1,
    9, 0, 0x8000000000000000, 1,
    9, 0, 0, 1,
    5, 0, 0x7fffffffffffffff, 0,
    9, 0, 1, 1,
    9, 0, 6, 1,
    5, 0, 0x7ffffffffffffffe, 0,
    9, 0, -3, 1,
    9, 0, 0x7ffffffffffffffe, 1,
};
#endif

#if defined ALL
// From the sketch neighbouring_fields_chosen.
struct conditions_74979408_Pair {
  int32_t a;
  int32_t b;
};
struct conditions_74979408_Pair conditions_74979408_g;
NOINLINE int32_t conditions_74979408_entry(int32_t x, int32_t c) {
  conditions_74979408_g.a = x;
  conditions_74979408_g.b = 5;
  struct conditions_74979408_Pair *p = &conditions_74979408_g;
  struct conditions_74979408_Pair *q = c ? (struct conditions_74979408_Pair *)0 : p;
  p = HIDDEN(struct conditions_74979408_Pair *, "+r", p);
  q = HIDDEN(struct conditions_74979408_Pair *, "+r", q);
  __asm__ volatile("" ::: "memory");
  int32_t r;
  if (c) {
    r = p[0].a;
  } else {
    r = p[0].b;
  }
  return r;
}
NOINLINE int32_t conditions_74979408(int32_t x, int32_t c) {
  int32_t outcome = conditions_74979408_entry(x, c);
  conditions_74979408_g = (struct conditions_74979408_Pair){0};
  return outcome;
}
static const uint64_t conditions_74979408_inputs[] = {
    0x7fffffff, 0, 0x7fffffff, 1,
    5, 0, 0, 0,
    8, 0, 8, 1,
    0xffffffff80000001, 0, 0xffffffff80000001, 1,
    1, 0, 1, 1,
    -1, 0, -1, 1,
    0, 0, 0, 1,
    7, 0, 7, 1,
    5, 0, 0xffffffffe6aaf72e, 0,
    5, 0, 8, 0,
    0xffffffffbd5bbee3, 0, 0xffffffffbd5bbee3, 1,
    5, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch neighbouring_fields_chosen.
struct conditions_79878598_Pair {
  int32_t a;
  int32_t b;
};
struct conditions_79878598_Pair conditions_79878598_g;
NOINLINE int32_t conditions_79878598_entry(int32_t x, int32_t c) {
  conditions_79878598_g.a = x;
  conditions_79878598_g.b = 5;
  struct conditions_79878598_Pair *p = &conditions_79878598_g;
  struct conditions_79878598_Pair *q = c ? (struct conditions_79878598_Pair *)0 : p;
  p = HIDDEN(struct conditions_79878598_Pair *, "+r", p);
  q = HIDDEN(struct conditions_79878598_Pair *, "+r", q);
  __asm__ volatile("" ::: "memory");
  int32_t r;
  if (c) {
    r = p[0].a;
  } else {
    r = p[0].b;
  }
  return x;
}
NOINLINE int32_t conditions_79878598(int32_t x, int32_t c) {
  int32_t outcome = conditions_79878598_entry(x, c);
  conditions_79878598_g = (struct conditions_79878598_Pair){0};
  return outcome;
}
static const uint64_t conditions_79878598_inputs[] = {
    7, 0, 7, 1,
    0x7fffffff, 0, 0x7fffffff, 0,
    0x5fff8ffc, 0, 0x5fff8ffc, 1,
    0xffffffffdfef6e59, 0, 0xffffffffdfef6e59, 1,
    0xffffffff80000000, 0, 0xffffffff80000000, 1,
    -1, 0, -1, 1,
    1, 0, 1, 1,
    0, 0, 0, 1,
    -2, 0, -2, 0,
    25, 0, 25, 0,
    5, 0, 5, 0,
    24, 0, 24, 1,
};
#endif

#if defined ALL
// From the sketch neighbouring_fields_chosen.
struct conditions_8239351_Pair {
  int32_t a;
  int32_t b;
};
struct conditions_8239351_Pair conditions_8239351_g;
NOINLINE int32_t conditions_8239351_entry(int32_t x, int32_t c) {
  conditions_8239351_g.a = x;
  conditions_8239351_g.b = 5;
  struct conditions_8239351_Pair *p = &conditions_8239351_g;
  struct conditions_8239351_Pair *q = c ? (struct conditions_8239351_Pair *)0 : p;
  p = HIDDEN(struct conditions_8239351_Pair *, "+r", p);
  q = HIDDEN(struct conditions_8239351_Pair *, "+r", q);
  __asm__ volatile("" ::: "memory");
  int32_t r;
  if ((int8_t)c) {
    r = p[0].a;
  } else {
    conditions_8239351_g.b = 7;
    r = p[0].b;
  }
  return r;
}
NOINLINE int32_t conditions_8239351(int32_t x, int32_t c) {
  int32_t outcome = conditions_8239351_entry(x, c);
  conditions_8239351_g = (struct conditions_8239351_Pair){0};
  return outcome;
}
static const uint64_t conditions_8239351_inputs[] = {
    7, 0, 4, 0,
    -897, 0, -897, 1,
    0x7fffffff, 0, 0x7fffffff, 1,
    0xffffffff80000000, 0, 0xffffffff80000000, 1,
    -8, 0, -8, 1,
    0x7ffffffe, 0, 0x7ffffffe, 1,
    7, 0, 0, 0,
    7, 0, 0x583bcd21, 0,
    7, 0, -1, 0,
    7, 0, 50, 0,
    6, 0, 6, 1,
    7, 0, 896, 0,
};
#endif

#if defined ALL
// From the sketch neighbouring_fields_chosen.
struct conditions_8296568_Pair {
  int64_t a;
  int64_t b;
};
struct conditions_8296568_Pair conditions_8296568_g;
NOINLINE int64_t conditions_8296568_entry(int64_t x, int32_t c) {
  conditions_8296568_g.a = x;
  conditions_8296568_g.b = 5;
  struct conditions_8296568_Pair *p = &conditions_8296568_g;
  struct conditions_8296568_Pair *q = c ? (struct conditions_8296568_Pair *)0 : p;
  p = HIDDEN(struct conditions_8296568_Pair *, "+r", p);
  q = HIDDEN(struct conditions_8296568_Pair *, "+r", q);
  __asm__ volatile("" ::: "memory");
  int64_t r;
  if (c) {
    conditions_8296568_g.a = 8;
    r = p[0].a;
  } else {
    r = p[0].b;
  }
  return r;
}
NOINLINE int64_t conditions_8296568(int64_t x, int32_t c) {
  int64_t outcome = conditions_8296568_entry(x, c);
  conditions_8296568_g = (struct conditions_8296568_Pair){0};
  return outcome;
}
static const uint64_t conditions_8296568_inputs[] = {
    8, 0, 0x7ffffffffffffffe, 1,
    5, 0, 0x85ee0b2e07e1f9e3, 0,
    8, 0, -2, 1,
    8, 0, 0x8000000000000000, 1,
    5, 0, 3, 0,
    8, 0, -1, 1,
    5, 0, 1, 0,
    8, 0, 0x7fffffffffffffff, 1,
    8, 0, 0, 1,
    5, 0, 6, 0,
    8, 0, -9, 1,
    8, 0, -6, 1,
};
#endif

#if defined ALL
// From the sketch neighbouring_fields_chosen.
struct conditions_94327653_Pair {
  int64_t a;
  int64_t b;
};
struct conditions_94327653_Pair conditions_94327653_g;
NOINLINE int64_t conditions_94327653_entry(int64_t x, int32_t c) {
  conditions_94327653_g.a = x;
  conditions_94327653_g.b = 5;
  struct conditions_94327653_Pair *p = &conditions_94327653_g;
  struct conditions_94327653_Pair *q = c ? (struct conditions_94327653_Pair *)0 : p;
  p = HIDDEN(struct conditions_94327653_Pair *, "+r", p);
  q = HIDDEN(struct conditions_94327653_Pair *, "+r", q);
  __asm__ volatile("" ::: "memory");
  int64_t r;
  if (c) {
    r = p[0].a;
  } else {
    r = q[0].b;
  }
  return r;
}
NOINLINE int64_t conditions_94327653(int64_t x, int32_t c) {
  int64_t outcome = conditions_94327653_entry(x, c);
  conditions_94327653_g = (struct conditions_94327653_Pair){0};
  return outcome;
}
static const uint64_t conditions_94327653_inputs[] = {
    4, 0, 4, 1,
    5, 0, -3, 0,
    -4, 0, -4, 1,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 1,
    1, 0, 1, 1,
    0, 0, 0, 1,
    0x8000000000000000, 0, 0x8000000000000000, 1,
    -1, 0, -1, 1,
    -159, 0, -159, 1,
    159, 0, 159, 1,
    160, 0, 160, 1,
    5, 0, 0x1fffff80000000, 0,
};
#endif

#if defined ALL
// From the sketch neutral_operand_skipped.
NOINLINE int64_t conditions_19664144(int64_t x, int64_t y) {
  int64_t r = x;
  if (y != -1ll)
    r = y & x;
  return r;
}
static const uint64_t conditions_19664144_inputs[] = {
    0, 0, 0x8000000000000000, 2,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe, -1,
    1, 0, 0x7fffffffffffffff, 1,
    0, 0, -3, 0,
    -1, 0, -1, -1,
    5, 0, 5, -1,
    0xffffffff80000000, 0, 0xffffffff80000000, -1,
    0, 0, 0, 1,
    2, 0, 0x7fffffffffffffff, 2,
    0, 0, 1, 0,
    0x8000000000000000, 0, 0x8000000000000000, -1,
    0, 0, 0x7fffffffffffffff, 0,
};
#endif

#if defined ALL
// From the sketch neutral_operand_skipped.
NOINLINE uint32_t conditions_40934406(uint32_t x, uint32_t y) {
  uint32_t r = x;
  if (y == 0xffffffffu)
    r = x & y;
  return r;
}
static const uint64_t conditions_40934406_inputs[] = {
    1, 0, 1, 0xffffffff,
    7, 0, 7, 2,
    6, 0, 6, 0,
    0, 0, 0, 0xffffffff,
    0xfffffffe, 0, 0xfffffffe, 1,
    0x7fffffff, 0, 0x7fffffff, 0xffffffff,
    0xffff8001, 0, 0xffff8001, 0xffffffff,
    0xffffffff, 0, 0xffffffff, 0xffffffff,
    0x80000000, 0, 0x80000000, 0xffffffff,
    32768, 0, 32768, 0xffffffff,
    0xfffffffe, 0, 0xfffffffe, 0xffffffff,
    32767, 0, 32767, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch neutral_operand_skipped.
NOINLINE uint32_t conditions_42117428(uint32_t x, uint32_t y) {
  uint32_t r = x;
  int32_t t = y != 0u;
  if (t)
    r = x << y;
  return r;
}
static const uint64_t conditions_42117428_inputs[] = {
    0xfffffffc, 0, 0xfffffffe, 1,
    1, 0, 1, 0,
    0, 0, 0, 2,
    14, 0, 7, 1,
    0xb2173cd9, 0, 0xb2173cd9, 0,
    0xffffffff, 0, 0xffffffff, 0,
    0x7fffffff, 0, 0x7fffffff, 0,
    0x80000000, 0, 0x80000000, 0,
    2, 0, 2, 0,
    0x7ffffffd, 0, 0x7ffffffd, 0,
    0x9105b134, 0, 0x64416c4d, 2,
    0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch neutral_operand_skipped.
NOINLINE uint32_t conditions_88420750(uint32_t x, uint32_t y) {
  uint32_t r = (int8_t)x;
  if (y != 0u)
    r = x >> y;
  return r;
}
static const uint64_t conditions_88420750_inputs[] = {
    0x3fffffff, 0, 0xfffffffe, 2,
    0, 0, 0, 0,
    0x18cc3700, 0, 0x31986e01, 1,
    1, 0, 4, 2,
    0xffffffff, 0, 0x7fffffff, 0,
    0xffffffed, 0, 0xb3ceeded, 0,
    0, 0, 1, 2,
    0x7fffffff, 0, 0xfffffffe, 1,
    7, 0, 7, 0,
    0xffffffff, 0, 0xffffffff, 0,
    0xfffffffe, 0, 0xfffffffe, 0,
    0x20000000, 0, 0x80000000, 2,
};
#endif

#if defined ALL
// From the sketch neutral_operand_skipped.
NOINLINE int32_t conditions_93800065(int32_t x, int32_t y) {
  int32_t r = y;
  int32_t t = y != 0;
  if (t) {
    int32_t t2 = x | y;
    r = t2;
  }
  return r;
}
static const uint64_t conditions_93800065_inputs[] = {
    -1, 0, 6, -1,
    0x1ffffff, 0, 0x1ffffff, 1,
    2, 0, 0, 2,
    0, 0, 0, 0,
    0x7fffffff, 0, 0x7fffffff, 2,
    0xffffffff80000001, 0, 0xffffffff80000001, 1,
    0xfffffffff1620f36, 0, 0xfffffffff1620f34, 2,
    1, 0, 1, 1,
    -1, 0, -1, 1,
    0xffffffff80000001, 0, 0xffffffff80000000, 1,
    0x7fffffff, 0, 0x7ffffffe, 1,
    1, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch one_value_left.
NOINLINE int32_t conditions_33605260(uint32_t x) {
  int32_t t = (uint32_t)((uint32_t)x - 0xffffff80u) > 255u;
  if (t) {
    __builtin_unreachable();
  }
  if (x <= 0xffffff80u)
    return HIDDEN(int32_t, "+r", 5);
  return 6;
}
static const uint64_t conditions_33605260_inputs[] = {
    5, 0, 127,
    6, 0, 0xffffff81,
    5, 0, 0xffffff80,
    5, 0, 126,
    6, 0, 0xffffff82,
    5, 0, 125,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch one_value_left.
NOINLINE int32_t conditions_76211638(uint64_t x) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = t - 0x8000000000000000ull;
  uint64_t t3 = (uint64_t)t2;
  int32_t t4 = t3 > 3ull;
  if (t4) {
    __builtin_unreachable();
  }
  if (x < 0x8000000000000001ull)
    return HIDDEN(int32_t, "+r", 5);
  return 6;
}
static const uint64_t conditions_76211638_inputs[] = {
    5, 0, 0x8000000000000000,
    6, 0, 0x8000000000000002,
    6, 0, 0x8000000000000001,
    6, 0, 0x8000000000000003,
};
#endif

#if defined ALL
// From the sketch operand_of_two_values.
NOINLINE int32_t conditions_85471083(int32_t c) {
  uint32_t x = c ? 2 : 127;
  uint32_t r = x % 7;
  if (r != 12)
    return HIDDEN(int32_t, "+r", 5);
  return 6;
}
static const uint64_t conditions_85471083_inputs[] = {
    5, 0, 2,
    5, 0, 0,
    5, 0, 1,
};
#endif

#if defined ALL
// From the sketch operand_of_two_values.
NOINLINE int32_t conditions_99825489(int32_t c) {
  int32_t t = 0;
  if (c) {
    t = 8;
  } else {
    t = 9;
  }
  uint64_t x = t;
  uint64_t t2 = x * 3;
  uint64_t r = t2;
  if (r < 0)
    return HIDDEN(int32_t, "+r", 5);
  return 6;
}
static const uint64_t conditions_99825489_inputs[] = {
    6, 0, 2,
    6, 0, 0,
    6, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_32038118(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < 0) {
    t = 1;
  } else {
    int32_t t2 = (x > 100) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(uint16_t){0});
}
static const uint64_t conditions_32038118_inputs[] = {
    0, 0, 0, 1,
    7, 0, 100, 0,
    0, 0, 1, 100,
    7, 0, 0, 0,
    0, 0, 100, 1,
    0, 0, 100, 100,
    0, 0, 1, 1,
    7, 0, 1, 0,
    0, 0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_57604549(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < -100) {
    t = 1;
  } else {
    int32_t t2 = (x > 100) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(uint16_t){0});
}
static const uint64_t conditions_57604549_inputs[] = {
    1, 0, -100, 1,
    7, 0, 0, 0,
    0, 0, 100, 100,
    7, 0, 1, 0,
    0, 0, 0, 1,
    7, 0, 100, 0,
    0, 0, 1, 1,
    0, 0, 1, 100,
    0, 0, 100, 1,
    1, 0, -100, 100,
    7, 0, -100, 0,
    0, 0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_59771850(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < -2) {
    t = 1;
  } else {
    int32_t t2 = (x > 1) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(uint16_t){0});
}
static const uint64_t conditions_59771850_inputs[] = {
    1, 0, -2, 1,
    7, 0, 0, 0,
    0, 0, 1, 100,
    0, 0, 0, 1,
    7, 0, 1, 0,
    0, 0, 1, 1,
    1, 0, -2, 100,
    7, 0, -2, 0,
    0, 0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_6529739(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < -2) {
    t = 1;
  } else {
    int32_t t2 = (x > 1) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(int8_t){0});
}
static const uint64_t conditions_6529739_inputs[] = {
    0, 0, -2, 1,
    7, 0, 0, 0,
    0, 0, 1, 100,
    1, 0, -2, 100,
    0, 0, 0, 1,
    7, 0, 1, 0,
    0, 0, 1, 1,
    7, 0, -2, 0,
    0, 0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_68761037(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < -2) {
    t = 1;
  } else {
    int32_t t2 = (x > 100) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(uint32_t){0});
}
static const uint64_t conditions_68761037_inputs[] = {
    1, 0, -2, 1,
    7, 0, 0, 0,
    0, 0, 100, 100,
    7, 0, 1, 0,
    0, 0, 0, 1,
    7, 0, 100, 0,
    0, 0, 1, 1,
    0, 0, 1, 100,
    0, 0, 100, 1,
    1, 0, -2, 100,
    7, 0, -2, 0,
    0, 0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_71384540(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < -2) {
    t = 1;
  } else {
    int32_t t2 = (x > 100) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(int8_t){0});
}
static const uint64_t conditions_71384540_inputs[] = {
    0, 0, -2, 1,
    7, 0, 0, 0,
    1, 0, 100, 100,
    7, 0, 1, 0,
    0, 0, 0, 1,
    7, 0, 100, 0,
    0, 0, 1, 1,
    0, 0, 1, 100,
    0, 0, 100, 1,
    1, 0, -2, 100,
    7, 0, -2, 0,
    0, 0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_73491327(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < -2) {
    t = 1;
  } else {
    int32_t t2 = (x > 100) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(uint16_t){0});
}
static const uint64_t conditions_73491327_inputs[] = {
    1, 0, -2, 1,
    7, 0, 0, 0,
    0, 0, 100, 100,
    7, 0, 1, 0,
    0, 0, 0, 1,
    7, 0, 100, 0,
    0, 0, 1, 1,
    0, 0, 1, 100,
    0, 0, 100, 1,
    1, 0, -2, 100,
    7, 0, -2, 0,
    0, 0, 0, 100,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_at_one_corner.
NOINLINE int32_t conditions_73602928(int32_t x, int32_t y) {
  int32_t t = 0;
  if (x < -2) {
    t = 1;
  } else {
    int32_t t2 = (x > 2) != 0;
    t = t2;
  }
  int32_t t3 = 0;
  if (t) {
    t3 = 1;
  } else {
    t3 = (y < 1) != 0;
  }
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    int32_t t5 = y > 100;
    int32_t t6 = t5 != 0;
    t4 = t6;
  }
  if (t4)
    return 7;
  return __builtin_mul_overflow(x, y, &(uint16_t){0});
}
static const uint64_t conditions_73602928_inputs[] = {
    1, 0, -2, 1,
    7, 0, 2, 0,
    0, 0, 0, 100,
    0, 0, 1, 100,
    7, 0, 0, 0,
    0, 0, 2, 1,
    0, 0, 0, 1,
    0, 0, 2, 100,
    0, 0, 1, 1,
    7, 0, 1, 0,
    7, 0, -2, 0,
    1, 0, -2, 100,
};
#endif

#if defined __GNUC__
// From the sketch overflow_from_ranges.
NOINLINE uint64_t conditions_22616978(uint8_t x, uint8_t y) {
  if ((uint8_t)((uint8_t)x - (uint8_t)100) > (uint8_t)200 || (uint8_t)((uint8_t)y - (uint8_t)253) > (uint8_t)7)
    return 77;
  return __builtin_add_overflow(x, y, &(uint8_t){0}) + 2 * (uint64_t)WRAPPED(add, uint8_t, x, y);
}
static const uint64_t conditions_22616978_inputs[] = {
    200, 0, 100, 0,
    197, 0, 101, 253,
    2, 0, 0, 1,
    94, 0, 43, 4,
    0, 0, 0, 0,
    88, 0, 44, 0,
    506, 0, 0, 253,
    96, 0, 44, 4,
    210, 0, 101, 4,
    202, 0, 101, 0,
    195, 0, 100, 253,
    208, 0, 100, 4,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_from_ranges.
NOINLINE uint64_t conditions_30068125(uint32_t x, uint32_t y) {
  if ((uint32_t)((uint32_t)x - 1u) > 0xfffffffeu || (uint32_t)((uint32_t)y - 0x7ffffffeu) > 1u)
    return 77;
  return __builtin_add_overflow(x, y, &(uint8_t){0}) * (2 * (uint64_t)WRAPPED(add, uint8_t, x, y));
}
static const uint64_t conditions_30068125_inputs[] = {
    506, 0, 0xffffffff, 0x7ffffffe,
    0, 0, 1, 0x7fffffff,
    77, 0, 2, 1,
    77, 0, 0xfffffffe, 0,
    77, 0, 0, 0x7fffffff,
    2, 0, 2, 0x7fffffff,
    508, 0, 0xffffffff, 0x7fffffff,
    510, 0, 1, 0x7ffffffe,
    77, 0, 0, 0,
    77, 0, 0xffffffff, 0,
    0, 0, 2, 0x7ffffffe,
    77, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_from_ranges.
NOINLINE uint64_t conditions_30226592(uint32_t x, uint32_t y) {
  if ((uint32_t)((uint32_t)x - 1u) > 0xfffffffeu || (uint32_t)((uint32_t)y - 0x7ffffffeu) > 1u)
    return 77;
  return __builtin_mul_overflow(x, y, &(uint32_t){0}) * (2 * (uint64_t)WRAPPED(mul, uint32_t, x, y));
}
static const uint64_t conditions_30226592_inputs[] = {
    0x100000004, 0, 0xffffffff, 0x7ffffffe,
    0, 0, 1, 0x7fffffff,
    77, 0, 2, 1,
    77, 0, 0xfffffffe, 0,
    77, 0, 0, 0x7fffffff,
    4, 0, 0xfffffffe, 0x7fffffff,
    0x100000002, 0, 0xffffffff, 0x7fffffff,
    77, 0, 0, 0,
    77, 0, 0xffffffff, 0,
    0, 0, 2, 0x7ffffffe,
    0, 0, 2, 0x7fffffff,
    77, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_from_ranges.
NOINLINE uint64_t conditions_4856746(uint32_t x, uint32_t y) {
  if ((uint32_t)((uint32_t)x - 1u) > 0xfffffffeu || (uint32_t)((uint32_t)y - 0x7ffffffeu) > 1u)
    return 77;
  return __builtin_add_overflow(x, y, &(uint32_t){0}) * (2 * (uint64_t)WRAPPED(add, uint32_t, x, y));
}
static const uint64_t conditions_4856746_inputs[] = {
    0xfffffffa, 0, 0xffffffff, 0x7ffffffe,
    0, 0, 1, 0x7fffffff,
    77, 0, 2, 1,
    77, 0, 0xfffffffe, 0,
    77, 0, 0, 0x7fffffff,
    0, 0, 2, 0x7fffffff,
    0, 0, 1, 0x7ffffffe,
    0xfffffffc, 0, 0xffffffff, 0x7fffffff,
    77, 0, 0, 0,
    77, 0, 0xffffffff, 0,
    0, 0, 2, 0x7ffffffe,
    77, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_from_ranges.
NOINLINE uint64_t conditions_51382974(uint32_t x, uint32_t y) {
  if ((uint32_t)((uint32_t)x - 1u) > 0xfffffffeu || (uint32_t)((uint32_t)y - 0x7ffffffeu) > 1u)
    return 77;
  return __builtin_add_overflow(x, y, &(int8_t){0}) * (2 * (uint64_t)WRAPPED(add, int8_t, x, y));
}
static const uint64_t conditions_51382974_inputs[] = {
    -6, 0, 0xffffffff, 0x7ffffffe,
    2, 0, 2, 0x7fffffff,
    77, 0, 1, 0,
    77, 0, 0xfffffffe, 1,
    77, 0, 0, 0x7fffffff,
    0, 0, 2, 0x7ffffffe,
    -2, 0, 1, 0x7ffffffe,
    -4, 0, 0xffffffff, 0x7fffffff,
    77, 0, 0, 0,
    77, 0, 0xffffffff, 0,
    77, 0, 2, 1,
    77, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_from_ranges.
NOINLINE uint64_t conditions_85436086(uint32_t x, uint32_t y) {
  if ((uint32_t)((uint32_t)x - 1u) > 0xfffffffeu || (uint32_t)((uint32_t)y - 0x7ffffffeu) > 1u)
    return 77;
  return __builtin_sub_overflow(x, y, &(uint32_t){0}) * (2 * (uint64_t)WRAPPED(sub, uint32_t, x, y));
}
static const uint64_t conditions_85436086_inputs[] = {
    0, 0, 0xffffffff, 0x7ffffffe,
    0x100000004, 0, 1, 0x7fffffff,
    77, 0, 2, 1,
    77, 0, 0xfffffffe, 0,
    77, 0, 0, 0x7fffffff,
    0, 0, 0xfffffffe, 0x7fffffff,
    0, 0, 0xffffffff, 0x7fffffff,
    77, 0, 0, 0,
    77, 0, 0xffffffff, 0,
    0x100000008, 0, 2, 0x7ffffffe,
    0x100000006, 0, 2, 0x7fffffff,
    77, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_from_ranges.
NOINLINE uint64_t conditions_98675211(uint32_t x, uint32_t y) {
  if ((uint32_t)((uint32_t)x - 1u) > 0xfffffffeu || (uint32_t)((uint32_t)y - 0x7ffffffeu) > 1u)
    return 77;
  return __builtin_add_overflow(x, y, &(int32_t){0}) * (2 * (uint64_t)WRAPPED(add, int32_t, x, y));
}
static const uint64_t conditions_98675211_inputs[] = {
    0xfffffffa, 0, 0xffffffff, 0x7ffffffe,
    0xffffffff00000002, 0, 2, 0x7fffffff,
    77, 0, 1, 0,
    77, 0, 0xfffffffe, 1,
    77, 0, 0, 0x7fffffff,
    0, 0, 1, 0x7ffffffe,
    0xffffffff00000000, 0, 2, 0x7ffffffe,
    0xfffffffc, 0, 0xffffffff, 0x7fffffff,
    77, 0, 0, 0,
    77, 0, 0xffffffff, 0,
    77, 0, 2, 1,
    77, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_20776433(uint16_t x) {
  uint16_t v = x;
  return __builtin_add_overflow(0, v, &(uint16_t){0}) + 2 * (uint64_t)WRAPPED(add, uint16_t, 0, v);
}
static const uint64_t conditions_20776433_inputs[] = {
    0x1b4a6, 0, 55891,
    0, 0, 0,
    2, 0, 1,
    4, 0, 2,
    6, 0, 3,
    0x1fffe, 0, 65535,
    65536, 0, 32768,
    65534, 0, 32767,
    0x1fffc, 0, 65534,
    14, 0, 7,
    8712, 0, 4356,
    16, 0, 8,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_21683198(uint16_t x) {
  uint16_t v = x;
  return __builtin_add_overflow(0, v, &(uint8_t){0}) + 2 * (uint64_t)WRAPPED(add, uint8_t, 0, v);
}
static const uint64_t conditions_21683198_inputs[] = {
    167, 0, 55891,
    0, 0, 0,
    2, 0, 1,
    4, 0, 2,
    1, 0, 32768,
    6, 0, 3,
    511, 0, 65535,
    509, 0, 65534,
    511, 0, 32767,
    507, 0, 65533,
    3, 0, 65025,
    14, 0, 7,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_32544743(int64_t x) {
  int64_t v = x;
  return __builtin_mul_overflow(v, 0, &(int64_t){0}) + 2 * (uint64_t)WRAPPED(mul, int64_t, (int8_t)v, 0);
}
static const uint64_t conditions_32544743_inputs[] = {
    0, 0, 0x8000000000000000,
    0, 0, 3,
    0, 0, 8,
    0, 0, 0x8000000000000001,
    0, 0, -1,
    0, 0, 0xc451a17d31de9fb8,
    0, 0, 0,
    0, 0, 1,
    0, 0, 0x7fffffffffffffff,
    0, 0, 0x6d1ddd0fc558bdb5,
    0, 0, 5,
    0, 0, 2,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_35229387(uint16_t x) {
  uint16_t v = x;
  return __builtin_add_overflow(0, v, &(int16_t){0}) + 2 * (uint64_t)WRAPPED(add, int16_t, 0, v);
}
static const uint64_t conditions_35229387_inputs[] = {
    -19289, 0, 55891,
    0, 0, 0,
    2, 0, 1,
    4, 0, 2,
    6, 0, 3,
    -1, 0, 65535,
    -65535, 0, 32768,
    65534, 0, 32767,
    -3, 0, 65534,
    14, 0, 7,
    8712, 0, 4356,
    16, 0, 8,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_41137365(int8_t x) {
  int8_t v = x;
  uint64_t t = 2 * (uint64_t)WRAPPED(sub, int8_t, -1, v);
  return __builtin_sub_overflow(-1, v, &(int8_t){0}) + t;
}
static const uint64_t conditions_41137365_inputs[] = {
    -10, 0, 4,
    0, 0, -1,
    2, 0, -2,
    4, 0, -3,
    -16, 0, 7,
    254, 0, -128,
    -2, 0, 0,
    -256, 0, 127,
    6, 0, -4,
    -4, 0, 1,
    234, 0, -118,
    -12, 0, 5,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_43076072(int8_t x) {
  int8_t v = x;
  uint64_t t = 2 * (uint64_t)WRAPPED(sub, int8_t, 0, v);
  return __builtin_sub_overflow(0, v, &(int8_t){0}) + t;
}
static const uint64_t conditions_43076072_inputs[] = {
    -8, 0, 4,
    0, 0, 0,
    4, 0, -2,
    -255, 0, -128,
    2, 0, -1,
    6, 0, -3,
    -14, 0, 7,
    -2, 0, 1,
    -254, 0, 127,
    254, 0, -127,
    236, 0, -118,
    -10, 0, 5,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_8097989(uint16_t x) {
  uint16_t v = (uint16_t)0xffff;
  return __builtin_add_overflow(0, v, &(uint16_t){0}) + 2 * (uint64_t)WRAPPED(add, uint16_t, 0, v);
}
static const uint64_t conditions_8097989_inputs[] = {
    0x1fffe, 0, 0,
    0x1fffe, 0, 65533,
    0x1fffe, 0, 1,
    0x1fffe, 0, 2,
    0x1fffe, 0, 32767,
    0x1fffe, 0, 65534,
    0x1fffe, 0, 65535,
    0x1fffe, 0, 32768,
    0x1fffe, 0, 7,
    0x1fffe, 0, 37906,
    0x1fffe, 0, 8,
    0x1fffe, 0, 26576,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_8221036(int8_t x) {
  int8_t v = (int8_t)-7;
  uint64_t t = 2 * (uint64_t)WRAPPED(sub, int8_t, 0, v);
  return __builtin_sub_overflow(0, v, &(int8_t){0}) + t;
}
static const uint64_t conditions_8221036_inputs[] = {
    14, 0, -1,
    14, 0, 0,
    14, 0, 3,
    14, 0, 127,
    14, 0, -127,
    14, 0, 126,
    14, 0, 7,
    14, 0, -2,
    14, 0, 8,
    14, 0, -120,
    14, 0, 2,
    14, 0, -128,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_84275977(uint16_t x) {
  uint16_t v = x;
  return __builtin_add_overflow(2, v, &(uint16_t){0}) + 2 * (uint64_t)WRAPPED(add, uint16_t, 2, v);
}
static const uint64_t conditions_84275977_inputs[] = {
    0x1b4aa, 0, 55891,
    1, 0, 65534,
    3, 0, 65535,
    4, 0, 0,
    6, 0, 1,
    65540, 0, 32768,
    18, 0, 7,
    8716, 0, 4356,
    65538, 0, 32767,
    0x1fffe, 0, 65533,
    10, 0, 3,
    20, 0, 8,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_with_constant.
NOINLINE uint64_t conditions_96346819(int8_t x) {
  int8_t v = x;
  uint64_t t = 2 * (uint64_t)WRAPPED(sub, int8_t, 1, v);
  return __builtin_sub_overflow(1, v, &(int8_t){0}) + t;
}
static const uint64_t conditions_96346819_inputs[] = {
    4, 0, -1,
    -255, 0, -127,
    0, 0, 1,
    2, 0, 0,
    -250, 0, 126,
    6, 0, -2,
    -4, 0, 3,
    -252, 0, 127,
    -253, 0, -128,
    -2, 0, 2,
    242, 0, -120,
    -12, 0, 7,
};
#endif

#if defined ALL
// From the sketch pointer_may_be_null.
struct conditions_39784194_Link {
  int32_t *to;
};
struct conditions_39784194_Link conditions_39784194_g;
OPAQUE int32_t * conditions_39784194_same(int32_t *p) {
  return p;
}
OPAQUE int32_t conditions_39784194_look(int32_t *p, int32_t c) {
  int32_t *q = p;
  if (q != (int32_t *)0)
    return 1 + (int32_t)(q[0] & 7);
  return 0;
}
NOINLINE int32_t conditions_39784194_entry(int32_t i) {
  int32_t *p = i ? a4_i32 : (int32_t *)0;
  conditions_39784194_g.to = p;
  return conditions_39784194_look(p, i >> 1);
}
NOINLINE int32_t conditions_39784194(int32_t i) {
  int32_t outcome = conditions_39784194_entry(i);
  conditions_39784194_g = (struct conditions_39784194_Link){0};
  return outcome;
}
static const uint64_t conditions_39784194_inputs[] = {
    0x8d3b1154f60f20d2, 82, 2,
    0x1f3b3ca9a6e6311b, 213, 1,
    0xe707a2310000001f, 110, 2,
    0x9c31f0bb9e000000, 56, 0,
    0xfd7473ae9031ac98, 228, 1,
    0x98f02443cc6837d1, 108, 1,
    0xbd4a587918603b0d, 69, 2,
    0xcc1a685e81c94846, 73, 1,
    0x7a023e2baddd46f1, 54, 1,
    0xd352c85197103292, 39, 0,
    0xe06ff2f834fe69c5, 89, 1,
    0xefc64a9b1401b35, 63, 1,
};
static const uint64_t conditions_39784194_palette[] = {1, 0x1000000, 0x80000000, 7, 2, 0x1ce3d7fa, 0xffffffff80000000, -1};
static const struct Array conditions_39784194_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch prepared_operand_skipped.
NOINLINE uint32_t conditions_46237921(uint32_t x, int32_t n) {
  if (n == 32)
    return x;
  uint8_t c = n & 31;
  return x << c;
}
static const uint64_t conditions_46237921_inputs[] = {
    0, 0, 0, 0,
    0xfffffffe, 0, 0xffffffff, 1,
    0x49327500, 0, 0x7a9264ea, 7,
    0x80000000, 0, 0x80000000, 32,
    1, 0, 1, 0,
    0xffffffdf, 0, 0xffffffdf, 0,
    0x7fffffff, 0, 0x7fffffff, 0,
    0xffffffff, 0, 0xffffffff, 0,
    66, 0, 33, 1,
    0xffffff00, 0, 0xfffffffe, 7,
    6, 0, 6, 32,
    0xffffff80, 0, 0xffffffff, 7,
};
#endif

#if defined ALL
// From the sketch prepared_operand_skipped.
NOINLINE uint32_t conditions_84678520(uint32_t x, int32_t n) {
  int32_t t = n == 0;
  if (t)
    return x;
  uint32_t c = n;
  uint32_t t2 = x >> c;
  return t2;
}
static const uint64_t conditions_84678520_inputs[] = {
    0, 0, 0, 7,
    0x7fffffff, 0, 0xfffffffe, 1,
    1, 0, 1, 0,
    0x1d9d8d, 0, 0xecec6a2, 7,
    0x1000000, 0, 0x80000000, 7,
    0xcad0e0d7, 0, 0xcad0e0d7, 0,
    0x7fffffff, 0, 0x7fffffff, 0,
    0, 0, 9, 7,
    0xffffffff, 0, 0xffffffff, 0,
    0, 0, 0, 0,
    0x7fffffff, 0, 0xffffffff, 1,
    0x8c7192c4, 0, 0x8c7192c4, 0,
};
#endif

#if defined ALL
// From the sketch prepared_operand_skipped.
NOINLINE uint32_t conditions_86772699(uint32_t x, int32_t n) {
  if (n == 0)
    return x;
  int32_t t = n & 31;
  uint32_t c = t;
  return x * c;
}
static const uint64_t conditions_86772699_inputs[] = {
    2, 0, 2, 1,
    0x2ff4ed8d, 0, 0x6d9d8cb, 7,
    0xfffff000, 0, 0xfffff000, 0,
    0xffffff27, 0, 0xffffffe1, 7,
    0, 0, 0, 7,
    1, 0, 1, 1,
    0x80000000, 0, 0x80000000, 1,
    0xffffffff, 0, 0xffffffff, 1,
    0xffffffe0, 0, 0xffffffe0, 1,
    0x7fffffff, 0, 0x7fffffff, 0,
    0, 0, 0, 1,
    30, 0, 30, 0,
};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_3435240(uint64_t x, uint64_t y, uint64_t s, int32_t c) {
  o4_u64[0] = x * 7;
  uint64_t i = x;
  if (c) {
    i = y + 2;
    uint64_t t = i * 7;
    o4_u64[1] = t;
  }
  uint64_t t2 = (i + 1) * 7;
  o4_u64[2] = t2;
  return 0;
}
static const uint64_t conditions_3435240_inputs[] = {
    0x651bf726bde39d2e, 194, 7, 1, 7, 1,
    0x6d834ab7f48f51af, 183, -2, 0x7fffffffffffffff, 0, 2,
    0xcd26850d5dc65b6d, 201, 0x8000000000000000, -56, 1, 1,
    0x7367e1ca95d028c2, 49, 0, 4, 0, 1,
    0x5dd90e814ffa0015, 50, -1, -2, -1, 2,
    0x7b60f15d9136717b, 210, 6, -1, 0xe33ed0da87b5cf91, 2,
    0xc5674c8ce9103bc6, 69, -2, -3, -3, 1,
    0xcb64d34669b5a02e, 142, 3, 3, -3, 1,
    0x89d687590cc0ee21, 6, 0x8000000000000000, 0, 2, 0,
    0xd03dd77fc996d128, 8, 0, 5, 0, 1,
    0x829051e02024a309, 39, 1, 0x8000000000000000, -3, 2,
    0x33da8be3b65d4946, 49, 0, 6, 0, 1,
};
static const uint64_t conditions_3435240_palette[] = {2, 0x7fffffff, 3, 0x7fffffffffffffff, -6, 0x3a14941895ee2fe8, 0, -1};
static const struct Array conditions_3435240_arrays[] = {{o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_42431002(int32_t x, int32_t y, int32_t s, int32_t c) {
  o4_i32[0] = x * s;
  int32_t i = x;
  if (c) {
    i = x + y;
    o4_i32[1] = i * s;
  }
  int32_t t = y + 1;
  int32_t t2 = t * s;
  o4_i32[2] = t2;
  return 0;
}
static const uint64_t conditions_42431002_inputs[] = {
    0xe6ddb91de4520736, 138, 5, 6, 3, 1,
    0x8fd307b9f0a027fa, 114, -1, 1, 0, 2,
    0xf89cf897ac7a8059, 9, 2, -4096, 3, 1,
    0xdf6160f713db1006, 182, -1, 0, 0x4eeeb402, 2,
    0x3e6f9baf9e472fb, 216, 0, -1, 1, 1,
    0x9ddc8dace4c9aa44, 162, 1, 0xffffffff80000001, -1, 0,
    0x72fb1b657b0f545b, 109, 2, 4096, -4100, 2,
    0x8d53a8806d3fb34a, 82, 0xffffffff80000006, -2, 1, 0,
    0xcc38209fed05bd19, 9, -4095, -4096, 3, 1,
    0xafa797a45526776d, 9, 2, 2, 3, 1,
    0x38452872aa58f0e8, 43, 0, 1, 1, 2,
    0xd1710105e21f691f, 22, 2, 1, 0, 1,
};
static const uint64_t conditions_42431002_palette[] = {2, 0x910c4554, 0xffffffff80000001, 5, 1, 5, 8, 2};
static const struct Array conditions_42431002_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_45184822(int32_t x, int32_t y, int32_t s, int32_t c) {
  o4_i32[0] = x * s;
  int32_t i = y;
  if (c) {
    i = x + 2;
    o4_i32[1] = i * s;
  }
  o4_i32[2] = (i + 2) * s;
  return 0;
}
static const uint64_t conditions_45184822_inputs[] = {
    0xd683c63327feb598, 33, -1, -1, -1, 1,
    0xb2a3983f9bb21218, 117, 0, 6, 1, 2,
    0x473d4d80e7ebe34a, 30, 1, 0, 3, 2,
    0x7dc1d3d41ddec1a6, 102, -4, -1, 1, 1,
    0x38d2161d77ac715f, 228, 3, 0, 2, 0,
    0x137db4505558ca0d, 84, -3, 2, -1, 2,
    0xf2b5c8d96b01ed4d, 1, 6, 0xffffffff80000000, 1, 1,
    0xdac0cd9e4e7f874c, 172, 1, 1, 0, 2,
    0x9001c33b319f7962, 128, -1, 0xfffffffff58a4cf6, -2, 0,
    0xed6066cf273fc3a6, 154, 3, 0xffffffff80000001, 0, 0,
    0x6edb9de1f150b619, 54, 1, 0, -3, 1,
    0xbf8a3ee3138044f4, 102, -2, -1, 1, 1,
};
static const uint64_t conditions_45184822_palette[] = {0x7fffffff, 2, -2, 0x1d25512f, 0xa5836e4f, 0, 3, -3};
static const struct Array conditions_45184822_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_47211577(uint64_t x, uint64_t y, uint64_t s, int32_t c) {
  o4_u64[0] = x * 7;
  uint64_t i = x;
  if (c) {
    i = x + 2;
    o4_u64[1] = i * 7;
  }
  o4_u64[2] = (i + 2) * 7;
  return 0;
}
static const uint64_t conditions_47211577_inputs[] = {
    0xfa5d2b18aca9643f, 93, 2, 0, 0x43b4e657516b2cd7, 1,
    0xb4937dcaa2b074f7, 168, 7, 1, -2, 2,
    0x7f89d45abdda0412, 140, -20, -2, 19, 1,
    0xb644cc75c347d066, 171, -3, 6, 7, 1,
    0xa0138a9ac29f0fe0, 65, 0x8000000000000000, 0, 1, 0,
    0xd50210a100c975ba, 104, -1, 6, 13, 1,
    0x1d194b97fb822d72, 150, 0, 0, 0x74e1f5306895cfab, 1,
    0x4757be26e1ba0c27, 152, 0x7fffffffffffffff, 0, 7, 0,
    0xb6f9b75573119abe, 109, -2, 4, -2, 1,
    0x7c62dd4f99d41eb7, 161, 1, 7, 0, 1,
    0x966d9453be3cbb14, 14, 6, 0x7644618a696e574b, 0x7644618a696e574c, 0,
    0x32053ead9f9aa298, 219, -2, -3, -1, 0,
};
static const uint64_t conditions_47211577_palette[] = {0x8000000000000000, 0x8000000000000000, 7, 15, 1, 14, -2, 13};
static const struct Array conditions_47211577_arrays[] = {{o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_49913109(uint64_t x, uint64_t y, uint64_t s, int32_t c) {
  if (c != 1)
    o4_u64[0] = x * 7;
  uint64_t i = x;
  if (c) {
    i = x + 2;
    o4_u64[1] = i * 7;
  }
  uint64_t t = (i + 1) * 7;
  o4_u64[2] = t;
  return 0;
}
static const uint64_t conditions_49913109_inputs[] = {
    0x4c2059146448c16d, 183, -2, 0x7fffffffffffffff, 0, 2,
    0x3cd822812f55f9d5, 201, 0x8000000000000000, 0, 0, 1,
    0xec59290256edd138, 55, 1, 0x5ae30b8858f4669a, 0x7fffffffffffffff, 0,
    0x42ce6929e3075611, 210, -15, -1, 0xe33ed0da87b5cf91, 2,
    0x4ea3893a0e958ef3, 49, 6, -2, 2, 2,
    0x39586e4f07696e41, 142, 3, 3, -3, 1,
    0x54284cef40de961d, 55, -1, 0x5ae30b8858f4669a, 0x7fffffffffffffff, 0,
    0xe2832b2ed0e947a6, 6, 0x7fffffffffffffff, 0, 2, 0,
    0x8d097686def37c45, 194, 0, 1, 7, 1,
    0x89d687590cc0ee21, 6, 0x8000000000000000, 0, 2, 0,
    0xb6c1017778b5d941, 68, 7, 1, 1, 0,
    0x98910e2225aaf61b, 210, 6, 2, 8, 0,
};
static const uint64_t conditions_49913109_palette[] = {1, 0x7fffffff, 8, 0x7fffffffffffffff, 1, 0x3a14941895ee2fe8, 0, -1};
static const struct Array conditions_49913109_arrays[] = {{o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_5288473(int32_t x, int32_t y, int32_t s, int32_t c) {
  o4_i32[0] = x * s;
  int32_t i = x;
  if (c) {
    i = x + 2;
    o4_i32[1] = i * s;
  }
  int32_t t = y + 1;
  int32_t t2 = t * s;
  o4_i32[2] = t2;
  return 0;
}
static const uint64_t conditions_5288473_inputs[] = {
    0x824612aa52772543, 138, 5, 6, 2, 1,
    0x8fd307b9f0a027fa, 114, -1, 0, 0, 2,
    0xf24e8bdee485b988, 40, 0xffffffffa16c8143, 3, -1, 1,
    0x216b10c9339bb2fb, 94, 2, 0xffffffff80000001, 1, 2,
    0x68cabb7f161a488e, 9, 1, -4096, 2, 1,
    0x8334dc009b8c9696, 198, 4095, -1, -1, 0,
    0x6ac9f99c250a9e81, 130, 1, 0, 0x7fffffff, 0,
    0xbde6b8a5b8ffcfb8, 7, 0, 4096, 0, 2,
    0xe348330c5f037a1c, 228, 0xffffffff8000000c, 4, 1, 0,
    0x315dfd01917cb1df, 43, 1, 2, 4, 2,
    0xfc7d73a7b65b8ae8, 68, 4097, 4098, -4081, 0,
    0x5a22c0db385183b, 94, 0x7ffffffd, 0xffffffff80000001, 1, 2,
};
static const uint64_t conditions_5288473_palette[] = {1, 0x910c4554, 0xffffffff80000001, 5, 2, 5, 8, 1};
static const struct Array conditions_5288473_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_6962483(int32_t x, int32_t y, int32_t s, int32_t c) {
  o4_i32[0] = x * s;
  int32_t i = x;
  if (c) {
    i = x - y;
    o4_i32[1] = i * s;
  }
  o4_i32[2] = (i + 2) * s;
  return 0;
}
static const uint64_t conditions_6962483_inputs[] = {
    0x2d6764a2aa51eec6, 33, -1, -1, -1, 1,
    0x1f6851b0603b0088, 172, 0xffffffff80000004, 1, 1, 2,
    0x24335c21c227043c, 176, 1, 0, 7, 1,
    0x18f57d5cd460543a, 114, 2, 0xffffffffe140c1c2, 1, 2,
    0xf043845d6bca8b08, 62, 0, 2, 2, 1,
    0xb2d813521e5f8343, 54, 3, 0, -3, 1,
    0xe6fa0849cf49f8d5, 117, 1, 2, -1, 2,
    0x44c3fcfad8d11214, 128, -3, 0xfffffffff58a4cf6, -1, 0,
    0x65980cca88c2d12a, 206, -1, -2, 2, 2,
    0xed6066cf273fc3a6, 154, 2, -2, 0, 0,
    0xc5f8d77ee3369d0, 84, 0, 2, -1, 2,
    0x9f98af8f8ac76629, 121, 2, 6, 4, 2,
};
static const uint64_t conditions_6962483_palette[] = {0x7fffffff, 4, -4, 0x1d25512f, 0xa5836e4f, -1, 3, -3};
static const struct Array conditions_6962483_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_80212640(int32_t x, int32_t y, int32_t s, int32_t c) {
  o4_i32[0] = x * s;
  int32_t i = x;
  if (c) {
    i = y + 2;
    o4_i32[1] = i * s;
  }
  o4_i32[2] = (i + 2) * s;
  return 0;
}
static const uint64_t conditions_80212640_inputs[] = {
    0xd683c63327feb598, 33, -1, -1, -1, 1,
    0xad006f9667c5fb6e, 121, 1, 6, 2, 2,
    0x283675a55d0e9639, 1, 6, 0xffffffff80000000, 1, 1,
    0xf2ac943422aa7611, 206, -1, -2, 3, 2,
    0xaa93da5c4185636a, 62, 0, 1, 1, 1,
    0x4292723260f237c0, 30, 1, 0, 3, 2,
    0x14b79be599c56812, 160, 0xffffffff80000003, -2, 0, 0,
    0x166ddd5295d37e22, 102, -2, -1, 1, 1,
    0xbe9e80f8c82f6524, 128, -1, 0xfffffffff58a4cf6, -2, 0,
    0xc3d325e6c8e00609, 146, 1, 2, 0, 1,
    0x869727955c226c5d, 84, 1, 7, -1, 2,
    0xa539c80eb1572e2e, 69, 5, 0, 4, 1,
};
static const uint64_t conditions_80212640_palette[] = {0x7fffffff, 2, -2, 0x1d25512f, 0xa5836e4f, 0, 3, -3};
static const struct Array conditions_80212640_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_after_join.
NOINLINE int32_t conditions_91913647(uint64_t x, uint64_t y, uint64_t s, int32_t c) {
  o4_u64[0] = x * 7;
  uint64_t i = x;
  if (c) {
    i = x + 2;
    uint64_t t = i * 7;
    o4_u64[1] = t;
  }
  uint64_t t2 = (i + 1) * 7;
  o4_u64[2] = t2;
  return 0;
}
static const uint64_t conditions_91913647_inputs[] = {
    0xa673f5721f8afeba, 194, 7, 1, 7, 1,
    0x4c2059146448c16d, 183, -2, 0x7fffffffffffffff, 0, 2,
    0xb426ed8f460e4969, 50, -7, -2, -1, 2,
    0xb1946f36af55f9d5, 201, 0x8000000000000000, 7, 1, 1,
    0xf2828d9854b5e7ba, 49, 0, 6, 0, 1,
    0x98910e2225aaf61b, 210, 6, 1, 8, 0,
    0x1ace29859f8f4077, 210, -1, -1, 0xe33ed0da87b5cf91, 2,
    0xcb64d34669b5a02e, 142, 3, 3, -3, 1,
    0x21a00a55b06b334b, 39, 1, 0x8000000000000000, -3, 2,
    0xf35f5fe8f9e073aa, 201, 5, 7, 1, 1,
    0x89d687590cc0ee21, 6, 0x8000000000000000, 0, 2, 0,
    0xf64bbc5519fda602, 45, 0x7ffffffffffffffe, 9, -1, 0,
};
static const uint64_t conditions_91913647_palette[] = {2, 0x7fffffff, 3, 0x7fffffffffffffff, -6, 0x3a14941895ee2fe8, 0, -1};
static const struct Array conditions_91913647_arrays[] = {{o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_of_sum_by_constant.
NOINLINE int32_t conditions_14024056(int64_t x, int64_t y) {
  int64_t a = x - 1;
  o4_i64[0] = a * 100;
  int64_t b = x + y;
  int64_t t = b * 100;
  o4_i64[1] = t;
  o4_i64[2] = 1;
  return 0;
}
static const uint64_t conditions_14024056_inputs[] = {
    0xea0a01d00148f02f, 39, -199, 200,
    0xa13e6892cfbcff98, 181, 2, -101,
    0xd8755a3bec9aa1b1, 60, 101, 99,
    0x106e3c67acf19cb2, 155, 0, 0,
    0x975488f3bf26c322, 24, 1, 0,
    0x566a3d30bdad5f73, 193, -100, 4,
    0xff169795c910f8c7, 221, 100, 7,
    0x80e685126d225b73, 150, 0, -1,
    0x4172b1ffc4ec2814, 214, 0, 1,
    0xc02811aea6a269de, 155, 0, 101,
    0x8e66be31f345716a, 13, 199, -99,
    0x38a1d9fca3f3f097, 97, -1, -3,
};
static const uint64_t conditions_14024056_palette[] = {0x3e935a4c7fac47d1, 0, 0, -7, 0x7fffffffffffffff, 200, -2, 2};
static const struct Array conditions_14024056_arrays[] = {{o4_i64, 4, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_of_sum_by_constant.
NOINLINE int32_t conditions_1637195(int64_t x, int64_t y) {
  int64_t a = x - 1;
  o4_i64[0] = a * 100;
  int64_t b = x - y;
  int64_t t = b * 100;
  o4_i64[1] = t;
  o4_i64[2] = 1;
  return 0;
}
static const uint64_t conditions_1637195_inputs[] = {
    0xb8f9531b55be1330, 39, -199, 200,
    0x9ee4ed1809581cf, 181, 2, -101,
    0x106e3c67acf19cb2, 155, 0, 0,
    0xfb359c436c3e958d, 214, 101, 1,
    0x7a0f916f847777, 123, 1, 201,
    0xb0105e19d0ba4bee, 97, -2, -3,
    0xc129a4beab2b7c01, 191, 100, -100,
    0xe75306e4d6fec4cd, 214, 0, 1,
    0xdb06302d5b0fbeba, 150, 0, -1,
    0xf9bb1bf132316ba3, 119, 99, 0,
    0xb796785b06bc466, 97, -1, -3,
    0x975488f3bf26c322, 24, 1, 0,
};
static const uint64_t conditions_1637195_palette[] = {0x3e935a4c7fac47d1, 0, 0, -7, 0x7fffffffffffffff, 200, -2, 2};
static const struct Array conditions_1637195_arrays[] = {{o4_i64, 4, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_of_sum_by_constant.
NOINLINE int32_t conditions_71354452(uint32_t x, uint32_t y) {
  uint32_t a = x + 0;
  o4_u32[0] = a * 100;
  uint32_t b = x + 2;
  o4_u32[1] = b * 100;
  o4_u32[2] = 1;
  return 0;
}
static const uint64_t conditions_71354452_inputs[] = {
    0x540f7ca55b47d412, 6, 3, 1,
    0xe7dd01e906739f0, 162, 0xfffffffc, 0x5176644d,
    0xa1732256e41b594d, 89, 0, 1,
    0x9db2042ff7bcee71, 147, 0x81af3f8b, 1,
    0x3e97e88074174e5f, 161, 0xffffffff, 4,
    0x9dd88853779f7c5f, 50, 1, 0x7fffffff,
    0x41ccd7d73f79047b, 176, 2, 2,
    0x4cc391bfafd28221, 12, 0xfffffffe, 0xfffffffe,
    0x61e2e8e6507b777a, 231, 0x80000000, 1,
    0xd654bf952b374856, 56, 0x7fffffff, 5,
    0x569ea5af4bf00e05, 166, 99, 100,
    0xc2278a4a97cee405, 214, 0xfffffffd, 0,
};
static const uint64_t conditions_71354452_palette[] = {0, 1, 2, 2, 1, 0xce3270c4, -10000, 3};
static const struct Array conditions_71354452_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_of_sum_by_constant.
NOINLINE int32_t conditions_72079053(int64_t x, int64_t y) {
  int64_t a = (int16_t)x + 1;
  o4_i64[0] = a * 100;
  int64_t t = 3 * y;
  int64_t t2 = x + t;
  int64_t b = t2;
  o4_i64[1] = b * 100;
  o4_i64[2] = 1;
  return 0;
}
static const uint64_t conditions_72079053_inputs[] = {
    0xce20b15b5ddcd7fb, 200, 0xffffffff00000000, 1,
    0x1a803dd5d608212b, 164, 100, 0,
    0xf72dfc426c6c6afb, 55, -1, 4,
    0xc8ecb0ea61209a97, 73, 1, -1,
    0xe673a8cfd1e2e57a, 117, 11, -4,
    0x4ef04d14b16cb630, 73, 0xffffffff7ffffffe, -1,
    0x821f3cbcb3283a9a, 196, 2, 3,
    0x8b9d6c0fd88b12f7, 119, 3, -1,
    0xef0f574326461472, 147, 99, 100,
    0x68c4b4ae49cfd393, 56, 0, 2,
    0x9c56eeb70cf2854e, 136, -1, 0,
    0xac5ab4f617889d38, 236, 1, -25,
};
static const uint64_t conditions_72079053_palette[] = {0, 0, -2, 0x7fffffffffffffff, 0, -2, 3, 8};
static const struct Array conditions_72079053_arrays[] = {{o4_i64, 4, I64, 'o'}, {0}};
#endif

// From the sketch product_of_sum_by_constant.
NOINLINE int32_t conditions_85499842(int64_t x, int64_t y) {
  int64_t a = x - 1;
  o4_i64[0] = a * 100;
  int64_t b = x + 2;
  int64_t t = b * 100;
  o4_i64[1] = t;
  o4_i64[2] = 1;
  return 0;
}
static const uint64_t conditions_85499842_inputs[] = {
    0x5985a88d625c78d8, 39, -199, 200,
    0xe17c971c685a441b, 181, 2, -101,
    0x374bc018b5d4f375, 60, 101, 99,
    0xe0e44721cf043b3a, 155, -2, 0,
    0x1e9ca685a09c529a, 24, 1, 0,
    0x1eaa3ef64bca8676, 150, 0, -1,
    0xb416c6b880e3b394, 88, 200, 0x8000000000000000,
    0x2d72cfcb37453f8c, 222, -1, 0x927cfeafdc902060,
    0xc2ba3b74083adcd8, 39, -3, 0,
    0x8d2b2c80a8bd356e, 37, -92, 2,
    0xa755265f92d4a296, 37, 3, 2,
    0x6e63a0523ae6bec1, 52, 99, 1,
};
static const uint64_t conditions_85499842_palette[] = {0x3e935a4c7fac47d1, 0, 0, -7, 0x7fffffffffffffff, 200, -2, 2};
static const struct Array conditions_85499842_arrays[] = {{o4_i64, 4, I64, 'o'}, {0}};

#if defined ALL && defined __GNUC__
// From the sketch range_of_bit_count.
NOINLINE int32_t conditions_22407150(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 16ull) > 15ull)
    return -1;
  int32_t r = __builtin_ctzll(x);
  uint64_t a = 16ull;
  uint64_t b = 31ull;
  return (r == __builtin_ctzll(a | !a)) + 2 * (r == __builtin_ctzll(b | !b)) + 4 * (r == 0) + 8 * (r == 64) + 16 * (r == 1);
}
static const uint64_t conditions_22407150_inputs[] = {
    16, 0, 30,
    6, 0, 17,
    1, 0, 16,
    6, 0, 31,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch range_of_bit_count.
NOINLINE int32_t conditions_26621133(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 16ull) > 15ull)
    return -1;
  int32_t r = __builtin_popcountll(x);
  uint64_t a = 16ull;
  uint64_t b = 31ull;
  return (r == __builtin_popcountll(a | !a)) + 2 * (r == __builtin_popcountll(b | !b)) + 4 * (r == 0) + 8 * (r == 64) + 16 * (r == 1);
}
static const uint64_t conditions_26621133_inputs[] = {
    0, 0, 30,
    17, 0, 16,
    2, 0, 31,
    0, 0, 17,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch range_of_bit_count.
NOINLINE int32_t conditions_31644866(uint64_t x) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = t - 0x8000000000000000ull;
  uint64_t t3 = (uint64_t)t2;
  int32_t t4 = t3 > 0x7fffffffffffffffull;
  if (t4)
    return -1;
  int32_t r = __builtin_clzll(x);
  uint64_t a = 0x8000000000000000ull;
  uint64_t b = 0xffffffffffffffffull;
  int32_t t5 = (r == __builtin_clzll(a | !a)) + 2 * (r == __builtin_clzll(b | !b)) + 4 * (r == 0);
  int32_t t6 = r == 64;
  int32_t t7 = t5 + 8 * t6;
  int32_t t8 = t7 + 16 * (r == 1);
  return t8;
}
static const uint64_t conditions_31644866_inputs[] = {
    7, 0, -2,
    7, 0, 0x8000000000000000,
    7, 0, 0x8000000000000001,
    7, 0, -1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch range_of_bit_count.
NOINLINE int32_t conditions_5407577(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 16ull) > 15ull)
    return -1;
  int32_t r = __builtin_clzll(x);
  uint64_t a = 16ull;
  uint64_t b = 31ull;
  return (r == __builtin_clzll(a | !a)) + 2 * (r == __builtin_clzll(b | !b)) + 4 * (r == 0) + 8 * (r == 64) + 16 * (r == 1);
}
static const uint64_t conditions_5407577_inputs[] = {
    3, 0, 30,
    3, 0, 17,
    3, 0, 16,
    3, 0, 31,
};
#endif

#if defined ALL
// From the sketch range_of_counter.
NOINLINE uint32_t conditions_38864775(int32_t n) {
  uint32_t sum = 0;
  uint64_t x = 0xfffffffffffffffbull;
  for (int32_t i = 0; i < 24 && i < n; i++) {
    sum = sum * 3 + (x == 18ull) + 2 * (x < 0xfffffffffffffffbull) + 4 * (x == 0xfffffffffffffffeull);
    x = (uint64_t)x + 1ull;
  }
  return sum + (x == 19ull);
}
static const uint64_t conditions_38864775_inputs[] = {
    0x84972220, 0, 24,
    0, 0, 0,
    12, 0, 5,
    0x2c3260b4, 0, 23,
    0x84972220, 0, 40,
};
#endif

#if defined ALL
// From the sketch range_of_counter.
NOINLINE uint32_t conditions_54775869(int32_t n) {
  uint32_t sum = 0;
  uint64_t x = 0xfffffffffffffffbull;
  for (int32_t i = 0; i < 24 && i < n; i++) {
    sum = sum * 3 + (x == 0xffffffffffffffe4ull) + 2 * (x < 0xfffffffffffffffbull) + 4 * (x == 0xfffffffffffffff8ull);
    x = (uint64_t)x + 0xffffffffffffffffull;
  }
  return sum + (x == 0xffffffffffffffe3ull);
}
static const uint64_t conditions_54775869_inputs[] = {
    0x2aaf5690, 0, 24,
    0, 0, 0,
    0x638fc784, 0, 23,
    0x2aaf5690, 0, 40,
    92, 0, 5,
};
#endif

#if defined ALL
// From the sketch range_of_counter.
NOINLINE uint32_t conditions_733501(int32_t n) {
  uint32_t sum = 0;
  uint64_t x = 0xfffffffffffffffbull;
  for (int32_t i = 0; i < 24 && i < n; i++) {
    sum = sum * 3 + (x == 18ull) + 2 * (x < 0xfffffffffffffffbull) + 4 * (x == 0xfffffffffffffffeull);
    x += 1ull;
  }
  return sum + (x == 19ull);
}
static const uint64_t conditions_733501_inputs[] = {
    0x84972220, 0, 24,
    0, 0, 0,
    12, 0, 5,
    0x2c3260b4, 0, 23,
    0x84972220, 0, 40,
};
#endif

#if defined ALL
// From the sketch range_of_quotient.
NOINLINE int32_t conditions_240101(int64_t x, int64_t y) {
  int32_t t = 0;
  if (0) {
    t = 1;
  } else {
    uint64_t t2 = (uint64_t)y;
    uint64_t t3 = t2 - 0xfffffffffffffff7ull;
    int32_t t4 = (uint64_t)t3 > 7ull;
    int32_t t5 = t4 != 0;
    t = t5;
  }
  if (t)
    return -1;
  int64_t t6 = x / y;
  int64_t r = t6;
  int32_t t7 = 2 * (r == -1ll);
  int32_t t8 = (r == 0ll) + t7 + 4 * (r == -1ll) + 8 * (r == -6ll) + 16 * (r == 12ll);
  int32_t t9 = r == -3ll;
  int32_t t10 = 32 * t9;
  return t8 + t10;
}
static const uint64_t conditions_240101_inputs[] = {
    0, 0, 4, -2,
    6, 0, 11, -9,
    1, 0, 3, -9,
    -1, 0, 4, 1,
    8, 0, 12, -2,
    -1, 0, 11, -1,
    0, 0, 11, -2,
    6, 0, 12, -9,
    -1, 0, 12, 1,
    -1, 0, 3, -1,
    6, 0, 3, -2,
    -1, 0, 4, -1,
};
#endif

#if defined ALL
// From the sketch range_of_quotient.
NOINLINE int32_t conditions_57296165(int64_t x, int64_t y) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = t - 3ull;
  int32_t t3 = (uint64_t)t2 > 9ull;
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    uint64_t t5 = (uint64_t)y;
    uint64_t t6 = t5 - 0xfffffffffffffff7ull;
    int32_t t7 = ((uint64_t)t6 > 7ull) != 0;
    t4 = t7;
  }
  if (t4)
    return -1;
  int64_t t8 = x % y;
  int64_t r = t8;
  int32_t t9 = r == 0ll;
  int32_t t10 = 8 * t9;
  int32_t t11 = (r == 3ll) + 2 * (r == 1ll) + 4 * (r == 3ll) + t10;
  int32_t t12 = t11 + 16 * (r == 12ll);
  int32_t t13 = r == -3ll;
  int32_t t14 = 32 * t13;
  return t12 + t14;
}
static const uint64_t conditions_57296165_inputs[] = {
    2, 0, 3, -2,
    5, 0, 12, -9,
    8, 0, 4, -2,
    0, 0, 11, -9,
    -1, 0, 4, 1,
    -1, 0, 4, -1,
    0, 0, 4, -9,
    5, 0, 3, -9,
    8, 0, 12, -2,
    -1, 0, 11, -1,
    -1, 0, 3, -1,
    -1, 0, 12, -1,
};
#endif

#if defined ALL
// From the sketch range_of_quotient.
NOINLINE int32_t conditions_71135135(int64_t x, int64_t y) {
  uint64_t t = (uint64_t)x;
  uint64_t t2 = t - 3ull;
  int32_t t3 = (uint64_t)t2 > 9ull;
  int32_t t4 = 0;
  if (t3) {
    t4 = 1;
  } else {
    uint64_t t5 = (uint64_t)y;
    uint64_t t6 = t5 - 0xfffffffffffffff7ull;
    int32_t t7 = ((uint64_t)t6 > 7ull) != 0;
    t4 = t7;
  }
  if (t4)
    return -1;
  int64_t t8 = x / y;
  int64_t r = t8;
  int32_t t9 = r == -6ll;
  int32_t t10 = 8 * t9;
  int32_t t11 = (r == 0ll) + 2 * (r == -1ll) + 4 * (r == -1ll) + t10;
  int32_t t12 = t11 + 16 * (r == 12ll);
  int32_t t13 = r == -3ll;
  int32_t t14 = 32 * t13;
  return t12 + t14;
}
static const uint64_t conditions_71135135_inputs[] = {
    6, 0, 3, -2,
    1, 0, 4, -9,
    0, 0, 11, -2,
    -1, 0, 12, 1,
    8, 0, 12, -2,
    -1, 0, 4, -1,
    0, 0, 4, -2,
    1, 0, 3, -9,
    6, 0, 12, -9,
    -1, 0, 4, 1,
    -1, 0, 11, -1,
    -1, 0, 3, -1,
};
#endif

#if defined ALL
// From the sketch range_of_shift.
NOINLINE int32_t conditions_1221645(uint64_t x, int32_t n) {
  if ((uint64_t)((uint64_t)x - 0x8000000000000000ull) > 3ull || n < 0 || n > 63)
    return -1;
  uint64_t r = (uint64_t)x >> n;
  uint64_t a = 0x8000000000000000ull;
  uint64_t b = 0x8000000000000003ull;
  return (r == 0x8000000000000000ull) + 2 * (r == 0ull) + 4 * (r == 0x8000000000000000ull) + 8 * (r == (uint64_t)(a >> 63)) + 16 * (r == (uint64_t)(b >> 0)) + 32 * (r == (uint64_t)(a >> 0));
}
static const uint64_t conditions_1221645_inputs[] = {
    8, 0, 0x8000000000000002, 63,
    37, 0, 0x8000000000000000, 0,
    0, 0, 0x8000000000000001, 1,
    16, 0, 0x8000000000000003, 0,
    0, 0, 0x8000000000000002, 0,
    0, 0, 0x8000000000000001, 0,
    0, 0, 0x8000000000000002, 1,
    0, 0, 0x8000000000000000, 1,
    0, 0, 0x8000000000000003, 1,
    8, 0, 0x8000000000000003, 63,
    8, 0, 0x8000000000000001, 63,
    8, 0, 0x8000000000000000, 63,
};
#endif

#if defined ALL
// From the sketch range_of_shift.
NOINLINE int32_t conditions_88532904(uint64_t x, int32_t n) {
  if ((uint64_t)((uint64_t)x - 0x8000000000000000ull) > 3ull || n < 0 || n > 63)
    return -1;
  uint64_t r = (uint64_t)x << n;
  uint64_t a = 0x8000000000000000ull;
  uint64_t b = 0x8000000000000003ull;
  return (r == 0x8000000000000000ull) + 2 * (r == 0ull) + 4 * (r == 0x8000000000000000ull) + 8 * (r == (uint64_t)(a >> 63)) + 16 * (r == (uint64_t)(b >> 0)) + 32 * (r == (uint64_t)(a >> 0));
}
static const uint64_t conditions_88532904_inputs[] = {
    2, 0, 0x8000000000000002, 63,
    37, 0, 0x8000000000000000, 0,
    0, 0, 0x8000000000000001, 1,
    16, 0, 0x8000000000000003, 0,
    0, 0, 0x8000000000000002, 0,
    0, 0, 0x8000000000000001, 0,
    0, 0, 0x8000000000000002, 1,
    2, 0, 0x8000000000000000, 1,
    0, 0, 0x8000000000000003, 1,
    37, 0, 0x8000000000000003, 63,
    37, 0, 0x8000000000000001, 63,
    2, 0, 0x8000000000000000, 63,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch range_of_wrapped_result.
NOINLINE int32_t conditions_51453131(uint32_t x, uint32_t y) {
  uint32_t t = (uint32_t)x;
  uint32_t t2 = (uint32_t)(t - 1u);
  if (t2 > 8u)
    return -1;
  uint32_t z = (y & 1) + 2;
  uint32_t r = WRAPPED(add, uint32_t, x, z);
  return (r == 3u) + 2 * (r == 12u) + 4 * (r < 0) + 8 * __builtin_add_overflow(x, z, &(uint32_t){0});
}
static const uint64_t conditions_51453131_inputs[] = {
    0, 0, 8, 4095,
    1, 0, 1, 2,
    2, 0, 9, 1,
    0, 0, 2, 0,
    0, 0, 1, 0xfffffffd,
    0, 0, 2, 0x7fffffff,
    0, 0, 1, 0xffffffff,
    0, 0, 2, 0xfffffffe,
    1, 0, 1, 0x80000000,
    0, 0, 1, 0x56c197f5,
    0, 0, 8, 0x2000000,
    0, 0, 2, 0x2a3865c8,
};
#endif

#if defined ALL
// From the sketch range_through_conversions.
NOINLINE uint64_t conditions_17007204(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 1ull) > 0xfffffffffffffffeull)
    return 77;
  int8_t m = x;
  uint64_t r = m;
  return (r == 1ull) + 2 * (r == 0xffffffffffffffffull) + 4 * (r == 2ull) + ((uint64_t)r << 3);
}
static const uint64_t conditions_17007204_inputs[] = {
    -16, 0, -2,
    20, 0, 2,
    9, 0, 1,
    -6, 0, -1,
    77, 0, 0,
    -6, 0, 0x7fffffffffffffff,
    -1024, 0, 128,
};
#endif

#if defined ALL
// From the sketch range_through_conversions.
NOINLINE uint64_t conditions_42602688(int8_t x) {
  uint8_t t = (uint8_t)x;
  uint8_t t2 = (uint8_t)1;
  int32_t t3 = t - t2;
  uint8_t t4 = (uint8_t)t3;
  uint8_t t5 = (uint8_t)8;
  int32_t t6 = t4 > t5;
  if (t6)
    return 77;
  int32_t m = x;
  int64_t r = m;
  return (r == 1ll) + 2 * (r == 9ll) + 4 * (r == 2ll) + ((uint64_t)r << 3);
}
static const uint64_t conditions_42602688_inputs[] = {
    20, 0, 2,
    74, 0, 9,
    9, 0, 1,
    77, 0, 0,
    64, 0, 8,
    77, 0, -128,
    77, 0, 127,
};
#endif

#if defined ALL
// From the sketch range_through_conversions.
NOINLINE uint64_t conditions_54295503(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 1ull) > 0xfffffffffffffffeull)
    return 77;
  uint8_t m = x;
  int64_t r = m;
  return (r == 1ll) + 2 * (r == 255ll) + 4 * (r == 2ll) + ((uint64_t)r << 3);
}
static const uint64_t conditions_54295503_inputs[] = {
    2032, 0, -2,
    9, 0, 1,
    2042, 0, 0x7fffffffffffffff,
    20, 0, 2,
    77, 0, 0,
    2042, 0, -1,
    1024, 0, 128,
};
#endif

#if defined ALL
// From the sketch range_through_conversions.
NOINLINE uint64_t conditions_74544470(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 1ull) > 0xfffffffffffffffeull)
    return 77;
  int8_t m = x;
  int64_t r = m;
  return (r == 1ll) + 2 * (r == -1ll) + 4 * (r == 2ll) + ((uint64_t)r << 3);
}
static const uint64_t conditions_74544470_inputs[] = {
    9, 0, 1,
    -6, 0, 0x7fffffffffffffff,
    20, 0, 2,
    -16, 0, -2,
    77, 0, 0,
    -6, 0, -1,
    -1024, 0, 128,
};
#endif

#if defined ALL
// From the sketch range_through_conversions.
NOINLINE uint64_t conditions_7487657(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 1ull) > 0xfffffffffffffffeull)
    return 77;
  int16_t m = x;
  uint16_t r = m;
  return (r == (uint16_t)1) + 2 * (r == (uint16_t)0xffff) + 4 * (r == (uint16_t)2) + ((uint64_t)r << 3);
}
static const uint64_t conditions_7487657_inputs[] = {
    0x7fff0, 0, -2,
    9, 0, 1,
    0x7fffa, 0, 0x7fffffffffffffff,
    20, 0, 2,
    77, 0, 0,
    0x7fffa, 0, -1,
    1024, 0, 128,
};
#endif

#if defined ALL
// From the sketch range_through_conversions.
NOINLINE uint64_t conditions_76579417(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 1ull) > 0xfffffffffffffffeull)
    return 77;
  int64_t m = x;
  int64_t r = m;
  return (r == 1ll) + 2 * (r == -1ll) + 4 * (r == 2ll) + ((uint64_t)r << 3);
}
static const uint64_t conditions_76579417_inputs[] = {
    9, 0, 1,
    -6, 0, -1,
    20, 0, 2,
    -16, 0, -2,
    -8, 0, 0x7fffffffffffffff,
    77, 0, 0,
    1024, 0, 128,
};
#endif

#if defined ALL
// From the sketch range_through_conversions.
NOINLINE uint64_t conditions_96523122(uint64_t x) {
  if ((uint64_t)((uint64_t)x - 1ull) > 0xfffffffffffffffeull)
    return 77;
  int8_t m = x;
  int32_t r = m;
  return (r == 1) + 2 * (r == -1) + 4 * (r == 2) + ((uint64_t)r << 3);
}
static const uint64_t conditions_96523122_inputs[] = {
    9, 0, 1,
    -6, 0, 0x7fffffffffffffff,
    20, 0, 2,
    -16, 0, -2,
    77, 0, 0,
    -6, 0, -1,
    -1024, 0, 128,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch range_to_real.
NOINLINE double conditions_20993083(uint64_t x) {
  if (x < 1 || x > 0x8000000000000400ull)
    return -1;
  return (double)x;
}
static const uint64_t conditions_20993083_inputs[] = {
    0x3ff0000000000000, 0, 1,
    0x43e0000000000000, 0, 0x80000000000003ff,
    0x43e0000000000000, 0, 0x8000000000000400,
    0x43d0000000000000, 0, 0x4000000000000200,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch range_to_real.
NOINLINE double conditions_46548386(uint32_t x) {
  int32_t t = x < 100;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = x > 0xffffffffu;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  if (t2)
    return -1;
  return (double)x;
}
static const uint64_t conditions_46548386_inputs[] = {
    0x41efffffffe00000, 0, 0xffffffff,
    0x4059000000000000, 0, 100,
    0x41efffffffc00000, 0, 0xfffffffe,
    0x41dfffffffc00000, 0, 0x7fffffff,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch range_to_real.
NOINLINE double conditions_59461656(uint64_t x) {
  if (x < 0 || x > 0x7fffffffffffffffull)
    return -1;
  double t = (double)x;
  return t;
}
static const uint64_t conditions_59461656_inputs[] = {
    0x43e0000000000000, 0, 0x7ffffffffffffffe,
    0, 0, 0,
    0x43e0000000000000, 0, 0x7fffffffffffffff,
    0x43d0000000000000, 0, 0x3fffffffffffffff,
};
#endif

#if defined ALL
// From the sketch record_copy_of_set_bytes.
struct conditions_4306621_Block {
  uint8_t a[80];
};
struct conditions_4306621_Block conditions_4306621_g;
struct conditions_4306621_Block conditions_4306621_h;
NOINLINE int32_t conditions_4306621_entry(int32_t i) {
  conditions_4306621_g.a[i] = 3;
  __asm__ volatile("" ::: "memory");
  memset(conditions_4306621_g.a, 1, 80);
  conditions_4306621_h = conditions_4306621_g;
  __asm__ volatile("" ::: "memory");
  return conditions_4306621_h.a[i];
}
NOINLINE int32_t conditions_4306621(int32_t i) {
  int32_t outcome = conditions_4306621_entry(i);
  conditions_4306621_g = (struct conditions_4306621_Block){0};
  conditions_4306621_h = (struct conditions_4306621_Block){0};
  return outcome;
}
static const uint64_t conditions_4306621_inputs[] = {
    1, 0, 40,
    1, 0, 0,
    1, 0, 79,
};
#endif

#if defined ALL
// From the sketch record_copy_of_set_bytes.
struct conditions_78192756_Block {
  uint8_t a[80];
};
struct conditions_78192756_Block conditions_78192756_g;
struct conditions_78192756_Block conditions_78192756_h;
NOINLINE int32_t conditions_78192756_entry(int32_t i) {
  conditions_78192756_g.a[i] = 3;
  __asm__ volatile("" ::: "memory");
  memset(conditions_78192756_g.a, 0, 79);
  conditions_78192756_h = conditions_78192756_g;
  __asm__ volatile("" ::: "memory");
  return conditions_78192756_h.a[i];
}
NOINLINE int32_t conditions_78192756(int32_t i) {
  int32_t outcome = conditions_78192756_entry(i);
  conditions_78192756_g = (struct conditions_78192756_Block){0};
  conditions_78192756_h = (struct conditions_78192756_Block){0};
  return outcome;
}
static const uint64_t conditions_78192756_inputs[] = {
    0, 0, 40,
    3, 0, 79,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch record_copy_of_set_bytes.
struct conditions_79385211_Block {
  uint8_t a[80];
};
struct conditions_79385211_Block conditions_79385211_g;
struct conditions_79385211_Block conditions_79385211_h;
NOINLINE int32_t conditions_79385211_entry(int32_t i) {
  conditions_79385211_g.a[i] = 3;
  __asm__ volatile("" ::: "memory");
  memset(conditions_79385211_g.a, 0, 80);
  conditions_79385211_h = conditions_79385211_g;
  __asm__ volatile("" ::: "memory");
  return conditions_79385211_h.a[i];
}
NOINLINE int32_t conditions_79385211(int32_t i) {
  int32_t outcome = conditions_79385211_entry(i);
  conditions_79385211_g = (struct conditions_79385211_Block){0};
  conditions_79385211_h = (struct conditions_79385211_Block){0};
  return outcome;
}
static const uint64_t conditions_79385211_inputs[] = {
    0, 0, 40,
    0, 0, 0,
    0, 0, 79,
};
#endif

#if defined ALL
// From the sketch record_copy_of_set_bytes.
struct conditions_79709154_Block {
  uint8_t a[80];
};
struct conditions_79709154_Block conditions_79709154_g;
struct conditions_79709154_Block conditions_79709154_h;
NOINLINE int32_t conditions_79709154_entry(int32_t i) {
  conditions_79709154_g.a[i] = 3;
  __asm__ volatile("" ::: "memory");
  memset(conditions_79709154_g.a, 255, 80);
  conditions_79709154_h = conditions_79709154_g;
  __asm__ volatile("" ::: "memory");
  return conditions_79709154_h.a[i];
}
NOINLINE int32_t conditions_79709154(int32_t i) {
  int32_t outcome = conditions_79709154_entry(i);
  conditions_79709154_g = (struct conditions_79709154_Block){0};
  conditions_79709154_h = (struct conditions_79709154_Block){0};
  return outcome;
}
static const uint64_t conditions_79709154_inputs[] = {
    255, 0, 40,
    255, 0, 0,
    255, 0, 79,
};
#endif

#if defined ALL
// From the sketch record_copy_of_set_bytes.
struct conditions_92539214_Block {
  uint8_t a[80];
};
struct conditions_92539214_Block conditions_92539214_g;
struct conditions_92539214_Block conditions_92539214_h;
NOINLINE int32_t conditions_92539214_entry(int32_t i) {
  conditions_92539214_g.a[i] = 3;
  __asm__ volatile("" ::: "memory");
  memset(conditions_92539214_g.a, 0, 40);
  conditions_92539214_h = conditions_92539214_g;
  __asm__ volatile("" ::: "memory");
  return conditions_92539214_h.a[i];
}
NOINLINE int32_t conditions_92539214(int32_t i) {
  int32_t outcome = conditions_92539214_entry(i);
  conditions_92539214_g = (struct conditions_92539214_Block){0};
  conditions_92539214_h = (struct conditions_92539214_Block){0};
  return outcome;
}
static const uint64_t conditions_92539214_inputs[] = {
    3, 0, 79,
    0, 0, 0,
    3, 0, 40,
};
#endif

#if defined ALL
// From the sketch related_addresses.
struct conditions_1781607_Cell {
  int32_t a;
  int32_t b;
  uint32_t c : 3;
  uint32_t d : 7;
};
struct conditions_1781607_Grid {
  int32_t m[4][6];
  int32_t a[16];
  struct conditions_1781607_Cell cells[8];
};
struct conditions_1781607_Grid conditions_1781607_g;
OPAQUE uint64_t conditions_1781607_touch(struct conditions_1781607_Grid *p, int32_t i, int32_t j) {
  p[0].cells[i].a = 1;
  p[0].cells[i + 1].b = 2;
  p[0].cells[i + 1].c = 3;
  return 0;
}
NOINLINE uint64_t conditions_1781607_entry(int32_t i, int32_t j) {
  conditions_1781607_touch(&conditions_1781607_g, i, j);
  uint64_t sum = 0;
  for (int32_t k = 0; k < 24; k++)
    sum = (sum * 5 + conditions_1781607_g.m[k / 6][k % 6] + conditions_1781607_g.a[k & 15]) * conditions_1781607_g.cells[k & 7].a + conditions_1781607_g.cells[k & 7].b + conditions_1781607_g.cells[k & 7].c;
  return sum;
}
NOINLINE uint64_t conditions_1781607(int32_t i, int32_t j) {
  uint64_t outcome = conditions_1781607_entry(i, j);
  conditions_1781607_g = (struct conditions_1781607_Grid){0};
  return outcome;
}
static const uint64_t conditions_1781607_inputs[] = {
    0, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 1, 2,
    0, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch related_addresses.
struct conditions_3044564_Cell {
  uint8_t a;
  uint8_t b;
  uint8_t c;
};
struct conditions_3044564_Grid {
  uint8_t m[4][6];
  uint8_t a[16];
  struct conditions_3044564_Cell cells[8];
};
struct conditions_3044564_Grid conditions_3044564_g;
OPAQUE uint64_t conditions_3044564_touch(struct conditions_3044564_Grid *p, int32_t i, int32_t j) {
  p[0].m[i][j] = 1;
  p[0].m[i][j + 1] = 2;
  p[0].m[i][j - 1] = 3;
  return 0;
}
NOINLINE uint64_t conditions_3044564_entry(int32_t i, int32_t j) {
  conditions_3044564_touch(&conditions_3044564_g, i, j);
  uint64_t sum = 0;
  for (int32_t k = 0; k < 24; k++)
    sum = sum * 5 + conditions_3044564_g.m[k / 6][k % 6] + conditions_3044564_g.a[k & 15] + conditions_3044564_g.cells[k & 7].a + conditions_3044564_g.cells[k & 7].b + conditions_3044564_g.cells[k & 7].c;
  return sum;
}
NOINLINE uint64_t conditions_3044564(int32_t i, int32_t j) {
  uint64_t outcome = conditions_3044564_entry(i, j);
  conditions_3044564_g = (struct conditions_3044564_Grid){0};
  return outcome;
}
static const uint64_t conditions_3044564_inputs[] = {
    0x1e8c212, 0, 2, 2,
    0x246a5218f2a, 0, 1, 1,
    0x74876d1ca2, 0, 1, 2,
    0x98bca5a, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch related_addresses.
struct conditions_6462922_Cell {
  uint8_t a;
  uint8_t b;
  uint8_t c;
};
struct conditions_6462922_Grid {
  uint8_t m[4][6];
  uint8_t a[16];
  struct conditions_6462922_Cell cells[8];
};
struct conditions_6462922_Grid conditions_6462922_g;
OPAQUE uint64_t conditions_6462922_touch(struct conditions_6462922_Grid *p, int32_t i, int32_t j) {
  p[0].a[i] = 1;
  p[0].a[i + 1] = 2;
  p[0].a[i + 2] = 3;
  return 0;
}
NOINLINE uint64_t conditions_6462922_entry(int32_t i, int32_t j) {
  conditions_6462922_touch(&conditions_6462922_g, i, j);
  uint64_t sum = 0;
  for (int32_t k = 0; k < 24; k++)
    sum = sum * 5 + conditions_6462922_g.m[k / 6][k % 6] + conditions_6462922_g.a[k & 15] + conditions_6462922_g.cells[k & 7].a + conditions_6462922_g.cells[k & 7].b + conditions_6462922_g.cells[k & 7].c;
  return sum;
}
NOINLINE uint64_t conditions_6462922(int32_t i, int32_t j) {
  uint64_t outcome = conditions_6462922_entry(i, j);
  conditions_6462922_g = (struct conditions_6462922_Grid){0};
  return outcome;
}
static const uint64_t conditions_6462922_inputs[] = {
    0xcdff97fac280c, 0, 1, 1,
    0x29331e655a19c, 0, 2, 2,
    0xcdff97fac280c, 0, 1, 2,
    0x29331e655a19c, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch related_difference.
NOINLINE int32_t conditions_21079883(int32_t x, int32_t y) {
  if (x <= y) {
    int32_t t = (int32_t)y;
    int32_t t2 = (int32_t)x - t;
    int32_t d = t2;
    int32_t t3 = 2 * (d > 0);
    int32_t t4 = 8 * (d == -1);
    return (d == 0) + t3 + 4 * (d == 1) + t4 + 16 * (d == 0x7fffffff);
  }
  return -1;
}
static const uint64_t conditions_21079883_inputs[] = {
    8, 0, 0, 1,
    1, 0, 0xffffffff80000000, 0xffffffff80000000,
    0, 0, -1, 0x7fffffff,
    0, 0, 1, 0x7fffffff,
    1, 0, 0, 0,
    -1, 0, 0x7fffffff, -1,
    0, 0, 0, 0x7fffffff,
    1, 0, -1, -1,
    8, 0, -1, 0,
    -1, 0, 0, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 0,
    -1, 0, 0x7fffffff, 1,
};
#endif

#if defined ALL
// From the sketch related_products.
NOINLINE int32_t conditions_53849295(uint32_t x, uint32_t y, uint32_t s) {
  o4_u32[0] = (uint32_t)(x + 1) * -3;
  o4_u32[1] = (uint32_t)(x + 2) * -3;
  o4_u32[2] = (uint32_t)(x + 4) * -3;
  o4_u32[3] = (uint32_t)(x + 6) * -3;
  return 0;
}
static const uint64_t conditions_53849295_inputs[] = {
    0xb65620042c5def6f, 21, 0x5112cd19, 0xfffffffe, 0xfffffffd,
    0x9f2a189eadf178b9, 239, 0, 3, 2,
    0x688c3ffc30dea9d5, 239, 0xfffffffa, 3, 2,
    0xd08fb5fa43c3ab93, 15, 0xffffffff, 0xffffffff, 0xffffffff,
    0xb014e0a443c3ab93, 101, 0x7fffffff, 5, 3,
    0xf5c9141e9b0c76fb, 15, 0xfffffffb, 0xffffffff, 0xffffffff,
    0x7546f2ca181f45df, 196, 1, 1, 0xffffffff,
    0x8631bacfadf178b9, 72, 0x80000000, 0xffffffff, 0xffffffff,
    0xf79d814c56a8ad51, 47, 4, 0x7fffffff, 0xffffffff,
    0x36689e5c6f681147, 69, 0xfffffffd, 4, 0xffffffff,
    0xcbe5ee4a053a4421, 21, 0xfffffffc, 0xfffffffe, 0xfffffffd,
    0x2180a720ec7ae02b, 72, 3, 0xfffffffd, 0xffffffff,
};
static const uint64_t conditions_53849295_palette[] = {0, 5, 5, 0xffffffff, 6, 1, 3, -3};
static const struct Array conditions_53849295_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_38480268(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x + (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_38480268_inputs[] = {
    0x15910382a65d1ca9, 218, 65, 1, 63,
    0x3813154942ebf913, 42, 6, 0xfffffffd, 0xffffffff,
    0xb8a10c9c31f0bb9e, 117, 1, 0, 0xffffffff,
    0x7de182079af201b5, 78, 0xffffffc0, 63, 17,
    0xb2dd40ed832af284, 111, 0xfa2348a3, 0xfffffffe, 5,
    0xa936664f87c28675, 110, 0, 0x7fffffff, 0,
    0x4c2556aed5d1cad7, 114, 0xffffffff, 0xffffffff, 65,
    0xe8ac95701932f7b4, 9, 0xfffffffc, 4, 4,
    0xe261ca2ba0f64e2f, 73, 4, 5, 6,
    0xe5cb64ef2a2e3529, 87, 1, 1, 0xfffffffd,
    0x93844a12a3e10f39, 12, 0xfffffffe, 0xffffffff, 2,
    0x177886d4dd94514c, 114, 0xffffffff, 0xfffffffe, 65,
};
static const uint64_t conditions_38480268_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_38480268_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_48277494(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = (uint32_t)s * 1;
  o4_u32[3] = x * 2 + t3;
  return 0;
}
static const uint64_t conditions_48277494_inputs[] = {
    0x9c839fc5257b9460, 218, 65, 1, 63,
    0xdeffe85e5452ec2b, 236, 0xfffffffd, 0xfffffffe, 0xfffffffd,
    0x505de3b0e910b595, 117, 1, 0, 0xffffffff,
    0x49f22db159e3f19f, 110, 2, 0x7fffffff, 0,
    0xcb30c7e0e0f5e62c, 172, 0, 4, 0xffffffff,
    0xf18e78819516125e, 12, 5, 0xffffffff, 2,
    0x758602ee34f08963, 206, 0xfffffffc, 5, 64,
    0x4b0edfe62e36ddca, 175, 0xffffffff, 0xfffffffd, 0x4d748842,
    0xb2350bddd98ba8ab, 189, 1, 2, 0xffffffff,
    0x2d2a5852f83d798b, 124, 0, 1, 1,
    0x7d883c03e14e2f20, 87, 1, 1, 0xfffffffd,
    0x25c67aecb36f9a4a, 87, 3, 1, 0xfffffffd,
};
static const uint64_t conditions_48277494_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_48277494_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_53069013(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = (uint32_t)s * 1;
  o4_u32[3] = -x + t3;
  return 0;
}
static const uint64_t conditions_53069013_inputs[] = {
    0xbecbc4f4a8202d3b, 218, 65, 1, 63,
    0xd258fa47ad6c417f, 42, 6, 0xfffffffd, 0xffffffff,
    0x40475869c3b0c7b0, 117, 1, 0, 0xffffffff,
    0xdb401defca7040f7, 206, 0xfffffffc, 5, 64,
    0xb133288c8e4db1fa, 111, 0xfa2348a3, 0xfffffffe, 5,
    0xa936664f87c28675, 110, 0, 0x7fffffff, 0,
    0xeafe869fb42bbac6, 189, 1, 2, 0xffffffff,
    0xc47f0ae14411bec5, 114, 0xffffffff, 0xffffffff, 65,
    0xfb0ddcae9da61591, 236, 0xfffffffd, 3, 0xfffffffd,
    0x2fbaac8895e38f1c, 32, 0xfffffffd, 4, 0xffffffbf,
    0xb651b6c5bbee413b, 87, 1, 1, 0xfffffffd,
    0x3b57ac6e8060f715, 12, 0xfffffffe, 0xffffffff, 2,
};
static const uint64_t conditions_53069013_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_53069013_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_62814713(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)-s;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x + (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_62814713_inputs[] = {
    0x9b253f0cf9b3aa16, 218, 5, 0, 3,
    0xbb1ef2d57a6cd702, 110, 2, 0x7fffffff, 1,
    0xaf4828596f07c938, 236, 0xfffffffe, 2, 0xfffffffb,
    0x7af206ae1b655bd8, 87, 1, 1, 0xfffffffd,
    0x8ef1fbd711b163b4, 114, 0xffffffff, 0xfffffffd, 0xfffffff9,
    0xfe5da853b2a9e88a, 236, 0xfffffffe, 0xffffffff, 0xfffffffb,
    0x888ffd6fa0bca526, 111, 0xfa2348a3, 0xfffffffe, 5,
    0xb8a10c9c31f0bb9e, 117, 1, 0, 0xfffffffe,
    0x6088c8cd570a0f9a, 73, 4, 5, 6,
    0xd02bdfadac1ed6d2, 78, 0xfffffffb, 4, 3,
    0x27de639487c1b64, 110, 1, 0x7fffffff, 1,
    0xea5db32abc5de0ae, 189, 0, 3, 0xffffffff,
};
static const uint64_t conditions_62814713_palette[] = {16, 2, 9, 4, 2, -3, 0x3d2ecf15, 1};
static const struct Array conditions_62814713_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_63531183(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x - (uint32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x + (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_63531183_inputs[] = {
    0xb3fec4e336f20271, 218, 65, 1, 63,
    0x6edc6de0912d47bb, 42, 6, 0xfffffffd, 0xffffffff,
    0xb8a10c9c31f0bb9e, 117, 1, 0, 0xffffffff,
    0x68d17c122f968ded, 78, 0xffffffc0, 63, 17,
    0x7601be2c620126f4, 111, 0xfa2348a3, 0xfffffffe, 5,
    0xbfca3207453ce50f, 114, 0xffffffff, 0xffffffff, 65,
    0x32d530aa23497d4c, 172, 0, 4, 0xffffffff,
    0x8e1d5ae05b0f17e9, 110, 2, 0x7fffffff, 0,
    0x35d7799b04a4eb1f, 236, 0xfffffffd, 3, 0xfffffffd,
    0xe873f45573decb17, 73, 4, 5, 6,
    0x72268996bac31af1, 87, 1, 1, 0xfffffffd,
    0x729256b134c2971, 12, 0xfffffffe, 0xffffffff, 2,
};
static const uint64_t conditions_63531183_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_63531183_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_64046782(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)y * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x + (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_64046782_inputs[] = {
    0xe64698d124554971, 218, 65, 1, 63,
    0xabb7f0a1b257134b, 42, 6, 0xfffffffd, 0xffffffff,
    0xf5c550937a3b2e82, 117, 1, 0, 0xffffffff,
    0x6d85fa7ee1732f51, 2, 0, 63, 0,
    0xf56d4e4cc1fd4cf4, 236, 0xfffffffd, 0xfffffffe, 0xfffffffd,
    0xe8ac95701932f7b4, 9, 0xfffffffc, 4, 4,
    0xf21205f532a02c0f, 114, 0xffffffff, 0xffffffff, 65,
    0x4e9654c9073b0209, 110, 4, 0x7fffffff, 0,
    0x8bc5daad11cd237, 172, 0, 1, 0xfffffffe,
    0x1f4dd924bb4b6f63, 15, 5, 3, 0x80000000,
    0x885d1c1b8921ce48, 111, 0xfa2348a3, 0xfffffffe, 5,
    0x2d2a5852f83d798b, 124, 0, 1, 1,
};
static const uint64_t conditions_64046782_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_64046782_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_67127322(uint64_t x, uint64_t s, uint64_t y) {
  uint64_t t = (uint64_t)s;
  o4_u64[0] = x + t * 2;
  uint64_t t2 = (uint64_t)s * 5;
  uint64_t t3 = x + t2;
  o4_u64[1] = t3;
  o4_u64[2] = x + (uint64_t)s * 6;
  o4_u64[3] = x + (uint64_t)s * 1;
  return 0;
}
static const uint64_t conditions_67127322_inputs[] = {
    0xaff468a66c623570, 141, 0xcde6b60b654a806d, -2, 3,
    0x53c64ba92ba465b4, 147, 6, 0, 6,
    0x8e6a93d20f173a12, 171, -1, 8, -160,
    0x748b70431b5f8171, 165, 1, -1, 0x59462c00838c084e,
    0x795889229bac9690, 120, -34, 7, 0x66a9dac50cc579af,
    0x3a238d462c0275f2, 144, 2, 1, 2,
    0xe8d23638aac0d4be, 236, -5, 0x8000000000000001, 0x8000000000000001,
    0x31a2571c7c2ee78, 236, -5, 0x8000000000000000, 0x8000000000000001,
    0xb8a10c9c31f0bb9e, 155, 1, 0, 2,
    0xec674444e8a4f98e, 174, 0, 5, 0,
    0xaa4f137f297be845, 46, -12, 2, 3,
    0x288f4bb3c5f88147, 165, 5, -1, 0x59462c00838c084e,
};
static const uint64_t conditions_67127322_palette[] = {-160, 3, 2, 8, 0, -1, 5, 0};
static const struct Array conditions_67127322_arrays[] = {{o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_71691247(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)(s * 6);
  uint32_t t2 = (uint32_t)t;
  o4_u32[2] = x + t2;
  uint32_t t3 = (uint32_t)s;
  uint32_t t4 = t3 * 1;
  uint32_t t5 = x + t4;
  o4_u32[3] = t5;
  return 0;
}
static const uint64_t conditions_71691247_inputs[] = {
    0x15910382a65d1ca9, 218, 65, 1, 63,
    0x3813154942ebf913, 42, 6, 0xfffffffd, 0xffffffff,
    0xb8a10c9c31f0bb9e, 117, 1, 0, 0xffffffff,
    0x7de182079af201b5, 78, 0xffffffc0, 63, 17,
    0xb2dd40ed832af284, 111, 0xfa2348a3, 0xfffffffe, 5,
    0xa936664f87c28675, 110, 0, 0x7fffffff, 0,
    0x4c2556aed5d1cad7, 114, 0xffffffff, 0xffffffff, 65,
    0xe8ac95701932f7b4, 9, 0xfffffffc, 4, 4,
    0xe261ca2ba0f64e2f, 73, 4, 5, 6,
    0xe5cb64ef2a2e3529, 87, 1, 1, 0xfffffffd,
    0x93844a12a3e10f39, 12, 0xfffffffe, 0xffffffff, 2,
    0x177886d4dd94514c, 114, 0xffffffff, 0xfffffffe, 65,
};
static const uint64_t conditions_71691247_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_71691247_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_72562144(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x - (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_72562144_inputs[] = {
    0xe6175559381d28bb, 218, 65, 1, 63,
    0xc6801fc58dabd4dd, 42, 6, 0xfffffffd, 0xffffffff,
    0xb8a10c9c31f0bb9e, 117, 1, 0, 0xffffffff,
    0xe718f871ea30ad99, 206, 0xfffffffc, 5, 64,
    0x11d09d405faada60, 111, 0xfa2348a3, 0xfffffffe, 5,
    0x72a4d26d45ebc6d8, 189, 1, 2, 0xffffffff,
    0xc47f0ae14411bec5, 114, 0xffffffff, 0xffffffff, 65,
    0xd8b01478f6027a63, 110, 0, 0x7fffffff, 0,
    0x77d7f41dcfe94c75, 109, 1, 3, 0,
    0xa86f4e4821a9c08a, 9, 5, 4, 4,
    0xb651b6c5bbee413b, 87, 1, 1, 0xfffffffd,
    0x7b0a1ab5ce0071a, 178, 0x6b01be3, 0, 0x6b01be2,
};
static const uint64_t conditions_72562144_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_72562144_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_77999286(uint32_t x, uint8_t s, uint8_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x + (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_77999286_inputs[] = {
    0x15910382a65d1ca9, 218, 65, 1, 63,
    0xb8a10c9c31f0bb9e, 117, 1, 0, 255,
    0x5b0d3e8c80658413, 42, 6, 253, 255,
    0xe8ac95701932f7b4, 9, 0xfffffffc, 4, 4,
    0x5fad1ae5c0a47d84, 111, 0xfa2348a3, 254, 5,
    0xdc60d3f964c6feac, 78, 0xffffffc0, 4, 17,
    0xe261ca2ba0f64e2f, 73, 4, 5, 6,
    0xe5cb64ef2a2e3529, 87, 1, 1, 253,
    0xb7ff85fb134b55d7, 114, 0xffffffff, 255, 65,
    0x63d4558607f687f5, 110, 512, 127, 0,
    0x4bddd224b83de18e, 189, 4, 2, 255,
    0x7de182079af201b5, 78, 0xffffffc0, 63, 17,
};
static const uint64_t conditions_77999286_palette[] = {16, 2, 9, 4, 2, -2, 61, 1};
static const struct Array conditions_77999286_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_79573013(uint32_t x, int16_t s, int16_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x + (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_79573013_inputs[] = {
    0x15910382a65d1ca9, 218, 65, 1, 63,
    0x63306e03b77f98b, 124, 0, -32767, -32767,
    0xb8a10c9c31f0bb9e, 117, 1, 0, -1,
    0x7de182079af201b5, 78, 0xffffffc0, 63, 17,
    0xb2dd40ed832af284, 111, 0xfa2348a3, -2, 5,
    0x1a7834c9226baeb4, 189, 1, 2, 32767,
    0x4c2556aed5d1cad7, 114, 0xffffffff, -1, 65,
    0x3daa8d5bcc9ab3e3, 73, 10, 5, 6,
    0x6ca0d23252e639c7, 236, 0xfffffffd, 3, -3,
    0xe5cb64ef2a2e3529, 87, 1, 1, -3,
    0x177886d4dd94514c, 114, 0xffffffff, -2, 65,
    0x3813154942ebf913, 42, 6, -3, -1,
};
static const uint64_t conditions_79573013_palette[] = {16, 2, 9, 4, 2, -2, 15662, -32767};
static const struct Array conditions_79573013_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch related_sums.
NOINLINE int32_t conditions_9795183(uint32_t x, uint32_t s, uint32_t y) {
  o4_u32[0] = x + (uint32_t)s * -2;
  o4_u32[1] = x + (uint32_t)(int32_t)s * 4;
  uint32_t t = (uint32_t)s * 6;
  uint32_t t2 = x + t;
  o4_u32[2] = t2;
  uint32_t t3 = x + (uint32_t)s * 1;
  o4_u32[3] = t3;
  return 0;
}
static const uint64_t conditions_9795183_inputs[] = {
    0x15910382a65d1ca9, 218, 65, 1, 63,
    0x3813154942ebf913, 42, 6, 0xfffffffd, 0xffffffff,
    0xb8a10c9c31f0bb9e, 117, 1, 0, 0xffffffff,
    0x7de182079af201b5, 78, 0xffffffc0, 63, 17,
    0xb2dd40ed832af284, 111, 0xfa2348a3, 0xfffffffe, 5,
    0xa936664f87c28675, 110, 0, 0x7fffffff, 0,
    0x4c2556aed5d1cad7, 114, 0xffffffff, 0xffffffff, 65,
    0xe8ac95701932f7b4, 9, 0xfffffffc, 4, 4,
    0xe261ca2ba0f64e2f, 73, 4, 5, 6,
    0xe5cb64ef2a2e3529, 87, 1, 1, 0xfffffffd,
    0x93844a12a3e10f39, 12, 0xfffffffe, 0xffffffff, 2,
    0x177886d4dd94514c, 114, 0xffffffff, 0xfffffffe, 65,
};
static const uint64_t conditions_9795183_palette[] = {16, 2, 9, 4, 2, -2, 0x3d2ecf15, 1};
static const struct Array conditions_9795183_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

// From the sketch related_to_its_operand.
NOINLINE int32_t conditions_12255679(uint64_t x, uint64_t y) {
  if ((uint64_t)((uint64_t)y - 0xfffffffffffffffeull) > 1ull)
    return -1;
  uint64_t r = x + y;
  return (r < x) + 2 * (r == x) + 4 * (r > x) + 8 * (r != y);
}
static const uint64_t conditions_12255679_inputs[] = {
    9, 0, 1, -1,
    4, 0, 0, -2,
    9, 0, -1, -2,
    9, 0, 0x7fffffffffffffff, -1,
    12, 0, 1, -2,
    9, 0, 7, -2,
    9, 0, 0x8000000000000000, -1,
    9, 0, -7, -2,
    9, 0, -1, -1,
    4, 0, 0, -1,
    9, 0, 0x8000000000000000, -2,
    9, 0, 0x7fffffffffffffff, -2,
};

#if defined ALL
// From the sketch related_to_its_operand.
NOINLINE int32_t conditions_61729029(int32_t x, int32_t y) {
  if ((uint32_t)((uint32_t)y - 0xffffffffu) > 2u)
    return -1;
  int32_t r = x - y;
  return (r < x) + 2 * (r == x) + 4 * (r > x) + 8 * (r <= y);
}
static const uint64_t conditions_61729029_inputs[] = {
    9, 0, -1, 1,
    4, 0, 7, -1,
    9, 0, 1, 1,
    1, 0, 0x7fffffff, 1,
    12, 0, 0xffffffff80000000, -1,
    9, 0, 0, 1,
    4, 0, -1, -1,
    4, 0, 0, -1,
    9, 0, -7, 1,
    1, 0, 7, 1,
    12, 0, -7, -1,
    4, 0, 1, -1,
};
#endif

#if defined ALL
// From the sketch relation_in_loop.
NOINLINE uint32_t conditions_1620499(int32_t x, int32_t y) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < (x & 3) + 3; i++) {
    int32_t old = x;
    if (x <= y) {
      sum = sum * 3 + 1;
      x++;
    } else {
      x = y + 1;
    }
    if (old != y)
      sum += 7;
  }
  return sum;
}
static const uint64_t conditions_1620499_inputs[] = {
    118, 0, 0, 2,
    28, 0, 3, 0,
    32, 0, 2, 3,
    29, 0, 1, 1,
    313, 0, 0, 3,
    22, 0, 0, 0,
    28, 0, 1, 0,
    28, 0, 2, 0,
    46, 0, 0, 1,
    35, 0, 3, 1,
    42, 0, 3, 2,
    53, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch relation_in_loop.
NOINLINE uint32_t conditions_58618932(int32_t x, int32_t y) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < (x & 3) + 3; i++) {
    int32_t old = x;
    if (x <= y) {
      sum = sum * 3 + 1;
      x = y;
    } else {
      x = y + 1;
    }
    if (old != y)
      sum += 7;
  }
  return sum;
}
static const uint64_t conditions_58618932_inputs[] = {
    2065, 0, 2, 3,
    28, 0, 3, 0,
    229, 0, 0, 1,
    42, 0, 3, 2,
    688, 0, 0, 2,
    35, 0, 3, 1,
    13, 0, 0, 0,
    28, 0, 1, 0,
    28, 0, 2, 0,
    2065, 0, 0, 3,
    40, 0, 1, 1,
    688, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch relation_in_loop.
NOINLINE uint32_t conditions_60858683(int32_t x, int32_t y) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < (x & 3) + 3; i++) {
    int32_t old = x;
    if (x <= y) {
      sum = sum * 3 + 1;
      x = y;
    } else {
      x = i;
    }
    if (old != y)
      sum += 7;
  }
  return sum;
}
static const uint64_t conditions_60858683_inputs[] = {
    796, 0, 3, 2,
    229, 0, 0, 1,
    67, 0, 3, 0,
    2065, 0, 2, 3,
    67, 0, 1, 0,
    40, 0, 1, 1,
    688, 0, 0, 2,
    67, 0, 2, 0,
    265, 0, 3, 1,
    2065, 0, 0, 3,
    688, 0, 1, 2,
    13, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch relation_in_loop.
NOINLINE uint32_t conditions_72449678(int32_t x, int32_t y) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < (x & 3) + 3; i++) {
    int32_t old = x;
    if (x <= y) {
      sum = sum * 3 + 1;
      y = x;
    } else {
      x = y + 1;
    }
    if (old != y)
      sum += 7;
  }
  return sum;
}
static const uint64_t conditions_72449678_inputs[] = {
    121, 0, 2, 3,
    28, 0, 3, 0,
    13, 0, 0, 1,
    35, 0, 3, 1,
    42, 0, 3, 2,
    13, 0, 0, 2,
    28, 0, 1, 0,
    28, 0, 2, 0,
    13, 0, 0, 3,
    40, 0, 1, 1,
    40, 0, 1, 2,
    13, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_16084651(uint32_t x, uint32_t y) {
  if (x < 0u || x > 9 || y < 0xffffffecu || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_16084651_inputs[] = {
    77, 0, 0, 0xffffffec,
    77, 0, 9, 30,
    77, 0, 1, 10,
    77, 0, 0, 30,
    77, 0, 1, 0xffffffec,
    77, 0, 5, 2,
    77, 0, 5, 10,
    77, 0, 9, 10,
    77, 0, 1, 30,
    77, 0, 1, 2,
    77, 0, 9, 2,
    77, 0, 0, 10,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_23857197(uint32_t x, uint32_t y) {
  if (x < 0xfffffff6u || x > 9 || y < 10u || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_23857197_inputs[] = {
    77, 0, 0xfffffff6, 30,
    77, 0, 9, 30,
    77, 0, 0xfffffff7, 10,
    77, 0, 0xfffffff6, 10,
    77, 0, 5, 2,
    77, 0, 5, 10,
    77, 0, 9, 10,
    77, 0, 0xfffffff7, 30,
    77, 0, 0xfffffff7, 2,
    77, 0, 9, 2,
    77, 0, 0xfffffff6, 2,
    77, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_31982267(uint32_t x, uint32_t y) {
  if (x < 0xfffffff5u || x > 9 || y < 10u || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_31982267_inputs[] = {
    77, 0, 0xfffffff5, 30,
    77, 0, 9, 30,
    77, 0, 0xfffffff6, 10,
    77, 0, 0xfffffff5, 10,
    77, 0, 5, 2,
    77, 0, 5, 10,
    77, 0, 9, 10,
    77, 0, 0xfffffff6, 30,
    77, 0, 0xfffffff6, 2,
    77, 0, 9, 2,
    77, 0, 0xfffffff5, 2,
    77, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE int64_t conditions_32406562(int64_t x, int64_t y) {
  int32_t t = x < 0ll;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = x > 9;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  int32_t t5 = 0;
  if (t2) {
    t5 = 1;
  } else {
    int32_t t6 = y < 10ll;
    int32_t t7 = t6 != 0;
    t5 = t7;
  }
  int32_t t8 = 0;
  if (t5) {
    t8 = 1;
  } else {
    int32_t t9 = y > 30;
    int32_t t10 = t9 != 0;
    t8 = t10;
  }
  if (t8)
    return 77;
  return x % 10;
}
static const uint64_t conditions_32406562_inputs[] = {
    0, 0, 0, 10,
    77, 0, 9, 2,
    1, 0, 1, 30,
    5, 0, 5, 10,
    0, 0, 0, 30,
    1, 0, 1, 10,
    77, 0, 5, 2,
    9, 0, 9, 30,
    9, 0, 9, 10,
    77, 0, 1, 2,
    77, 0, 0, 2,
    5, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_37164724(uint32_t x, uint32_t y) {
  if (x < 0u || x > 9 || y < 10u || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_37164724_inputs[] = {
    0, 0, 0, 30,
    77, 0, 5, 2,
    1, 0, 1, 10,
    9, 0, 9, 30,
    0, 0, 0, 10,
    5, 0, 5, 10,
    9, 0, 9, 10,
    1, 0, 1, 30,
    77, 0, 1, 2,
    77, 0, 9, 2,
    77, 0, 0, 2,
    5, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_48950273(uint32_t x, uint32_t y) {
  if (x < 0u || x > 10 || y < 10u || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_48950273_inputs[] = {
    0, 0, 0, 30,
    77, 0, 5, 2,
    1, 0, 1, 10,
    10, 0, 10, 30,
    5, 0, 5, 10,
    0, 0, 0, 10,
    0, 0, 10, 10,
    1, 0, 1, 30,
    77, 0, 1, 2,
    77, 0, 10, 2,
    77, 0, 0, 2,
    5, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_49914382(uint32_t x, uint32_t y) {
  if (x < 0xfffffff7u || x > 9 || y < 10u || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_49914382_inputs[] = {
    77, 0, 0xfffffff7, 30,
    77, 0, 9, 30,
    77, 0, 0xfffffff8, 10,
    77, 0, 0xfffffff7, 10,
    77, 0, 5, 2,
    77, 0, 5, 10,
    77, 0, 9, 10,
    77, 0, 0xfffffff8, 30,
    77, 0, 0xfffffff8, 2,
    77, 0, 9, 2,
    77, 0, 0xfffffff7, 2,
    77, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_51704848(uint32_t x, uint32_t y) {
  if (x < 0u || x > 9 || y < 0xfffffffdu || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_51704848_inputs[] = {
    77, 0, 0, 0xfffffffd,
    77, 0, 9, 30,
    77, 0, 1, 10,
    77, 0, 0, 30,
    77, 0, 1, 0xfffffffd,
    77, 0, 5, 2,
    77, 0, 5, 10,
    77, 0, 9, 10,
    77, 0, 1, 30,
    77, 0, 1, 2,
    77, 0, 9, 2,
    77, 0, 0, 10,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_6222645(uint32_t x, uint32_t y) {
  if (x < 0u || x > 11 || y < 10u || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_6222645_inputs[] = {
    0, 0, 0, 30,
    77, 0, 5, 2,
    1, 0, 1, 10,
    11, 0, 11, 30,
    0, 0, 0, 10,
    5, 0, 5, 10,
    1, 0, 11, 10,
    1, 0, 1, 30,
    77, 0, 1, 2,
    77, 0, 11, 2,
    77, 0, 0, 2,
    5, 0, 5, 30,
};
#endif

#if defined ALL
// From the sketch remainder_within_divisor.
NOINLINE uint32_t conditions_77920646(uint32_t x, uint32_t y) {
  if (x < 0u || x > 9 || y < 9u || y > 30)
    return 77;
  return x % y;
}
static const uint64_t conditions_77920646_inputs[] = {
    0, 0, 0, 30,
    77, 0, 5, 2,
    1, 0, 1, 9,
    9, 0, 9, 10,
    0, 0, 0, 9,
    9, 0, 9, 30,
    1, 0, 1, 10,
    5, 0, 5, 10,
    1, 0, 1, 30,
    77, 0, 1, 2,
    77, 0, 9, 2,
    0, 0, 0, 10,
};
#endif

#if defined ALL
// From the sketch repeated_load.
struct conditions_57944645_Row {
  int16_t a[4];
  int16_t b;
};
struct conditions_57944645_Row conditions_57944645_g;
NOINLINE uint64_t conditions_57944645_entry(int16_t x, int32_t i, int32_t j) {
  conditions_57944645_g.a[1] = 9;
  __asm__ volatile("" ::: "memory");
  conditions_57944645_g.a[i] = x;
  uint64_t r = conditions_57944645_g.a[i];
  if (conditions_57944645_g.a[i] == 0)
    return r + conditions_57944645_g.a[i] + 1;
  return r;
}
NOINLINE uint64_t conditions_57944645(int16_t x, int32_t i, int32_t j) {
  uint64_t outcome = conditions_57944645_entry(x, i, j);
  conditions_57944645_g = (struct conditions_57944645_Row){0};
  return outcome;
}
static const uint64_t conditions_57944645_inputs[] = {
    1, 0, 0, 0, 3,
    -24776, 0, -24776, 1, 3,
    32767, 0, 32767, 3, 1,
    1, 0, 1, 2, 2,
    -1, 0, -1, 3, 1,
    -6999, 0, -6999, 2, 0,
    32766, 0, 32766, 1, 1,
    7, 0, 7, 0, 3,
    -32768, 0, -32768, 1, 1,
    32767, 0, 32767, 1, 2,
    1, 0, 0, 2, 2,
    1, 0, 1, 1, 3,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch repeated_pure_call.
static NOINLINE uint64_t conditions_29434584_mix(uint64_t a, uint64_t b) {
  return a * 5 + (b >> 1);
}
NOINLINE uint64_t conditions_29434584(uint64_t x, uint64_t y) {
  uint64_t a = conditions_29434584_mix(x, y);
  if (a & 1)
    return a;
  uint64_t b = conditions_29434584_mix(x, y);
  uint64_t t = a + 3 * (uint64_t)b + __builtin_popcountll(x) * __builtin_parityll(x);
  return t;
}
static const uint64_t conditions_29434584_inputs[] = {
    0xd0f519f608fda3db, 0, 0x173f747f807314fc, 4,
    56, 0, 3, -1,
    0, 0, 6, -59,
    -5, 0, -1, 0,
    33, 0, 1, 7,
    0x7f6d4f2d35622e05, 0, 0xffe2a96f7113a2ce, -2,
    0x7fffffffffffffff, 0, 0, -1,
    -16, 0, -1, 3,
    35, 0, 0xc000000000000007, 0x8000000000000000,
    0x2e7ee8ff00e629f8, 0, 0, 0x173f747f807314fc,
    39, 0, -2, 0x8000000000000008,
    41, 0, 1, 10,
};
#endif

#if defined ALL
// From the sketch replaced_then_compared.
NOINLINE int32_t conditions_29588167(int32_t x) {
  int32_t r = x;
  if (x == -2)
    r = 1;
  return r != 1;
}
static const uint64_t conditions_29588167_inputs[] = {
    0, 0, -2,
    1, 0, -1,
    1, 0, 0,
    1, 0, 20,
    0, 0, 1,
};
#endif

#if defined ALL
// From the sketch replaced_then_compared.
NOINLINE int32_t conditions_39873736(int32_t x) {
  int32_t r = x;
  if (x == -2)
    r = 1;
  return r != 20;
}
static const uint64_t conditions_39873736_inputs[] = {
    1, 0, -2,
    0, 0, 20,
    1, 0, -1,
    1, 0, 0,
    1, 0, 1,
};
#endif

#if defined ALL
// From the sketch replaced_then_compared.
NOINLINE int32_t conditions_4931978(int32_t x) {
  int32_t r = x;
  if (x == -2)
    r = 1;
  return r != -2;
}
static const uint64_t conditions_4931978_inputs[] = {
    1, 0, -2,
    1, 0, -1,
    1, 0, 20,
    1, 0, 0,
    1, 0, 1,
};
#endif

#if defined ALL
// From the sketch replaced_then_compared.
NOINLINE int32_t conditions_5982235(uint16_t x) {
  uint16_t r = x;
  if (x == (uint16_t)3)
    r = -4;
  return r != (uint16_t)0xfffc;
}
static const uint64_t conditions_5982235_inputs[] = {
    0, 0, 3,
    1, 0, 65531,
    1, 0, 4,
    0, 0, 65532,
    1, 0, 20,
};
#endif

#if defined ALL
// From the sketch replaced_then_compared.
NOINLINE int32_t conditions_70016509(uint16_t x) {
  uint16_t r = x;
  if (x == (uint16_t)0)
    r = 1;
  uint16_t t = (uint16_t)0xffff;
  int32_t t2 = r == t;
  return t2;
}
static const uint64_t conditions_70016509_inputs[] = {
    0, 0, 0,
    1, 0, 65535,
    0, 0, 65534,
    0, 0, 20,
    0, 0, 1,
};
#endif

#if defined ALL
// From the sketch replaced_then_compared.
NOINLINE int32_t conditions_72059230(int32_t x) {
  int32_t r = x;
  if (x == 0)
    r = 5;
  return r < 20;
}
static const uint64_t conditions_72059230_inputs[] = {
    1, 0, 0,
    0, 0, 20,
    1, 0, 1,
    1, 0, 5,
    1, 0, 4,
};
#endif

// From the sketch replaced_then_compared.
NOINLINE int32_t conditions_82357746(uint16_t x) {
  uint16_t r = x;
  if (x == (uint16_t)0)
    r = 1;
  uint16_t t = (uint16_t)20;
  int32_t t2 = r > t;
  return t2;
}
static const uint64_t conditions_82357746_inputs[] = {
    0, 0, 0,
    1, 0, 65534,
    0, 0, 20,
    1, 0, 65535,
    0, 0, 1,
};

#if defined ALL
// From the sketch same_calls_in_tails.
OPAQUE uint32_t conditions_92450822_step(uint32_t x) {
  g_u32 = g_u32 * 3 + x + h_u32;
  return g_u32;
}
NOINLINE uint32_t conditions_92450822(uint32_t x, int32_t c) {
  uint32_t r = 0;
  if (c == 1) {
    conditions_92450822_step(x);
  } else {
    if (c & 2)
      conditions_92450822_step(x);
  }
  return r;
}
static const uint64_t conditions_92450822_inputs[] = {
    0x49e9ef18951343ea, 73, 1, 2,
    0xae095005f4adc155, 205, 0x80000000, 3,
    0x4a83d90f59e4a10c, 121, 0xfffffff7, 1,
    0x8025c5fe1f621e40, 143, 0, 2,
    0x998d413e95226215, 126, 0x4cea9839, 2,
    0xca009717f87d8879, 175, 2, 3,
    0xd35f67e4704ef0e0, 73, 0x8000001b, 2,
    0x5d4d1bfd591b6a39, 73, 0x8000001a, 2,
    0xf63811e53695a4e7, 143, 1, 2,
    0x47c5a490f04ef0e0, 32, 10, 0,
    0x412fcd9e6c9c407d, 2, 1, 2,
    0x6e6a4fb0c11eacbf, 55, 0, 1,
};
static const uint64_t conditions_92450822_palette[] = {-2, -9, -3, 3, 1, 0x7fffffff, -1, 3};
static const struct Array conditions_92450822_arrays[] = {{&g_u32, 1, U32, 'g'}, {&h_u32, 1, U32, 'h'}, {0}};
#endif

#if defined ALL
// From the sketch same_tails.
NOINLINE uint64_t conditions_11495829(uint64_t x, uint64_t y, int32_t c) {
  uint64_t r = 1;
  int32_t t = c == 1;
  if (t) {
    a4_u64[0] = x & y;
    r = a4_u64[2];
  } else {
    if (c & 2) {
      a4_u64[0] = x & y;
      r = a4_u64[2];
    }
  }
  return r;
}
static const uint64_t conditions_11495829_inputs[] = {
    0xfa0abee8961585e2, 204, 3, 1, 3,
    0xdaa4da330253394d, 215, 0x7fffffffffffffff, -1, 1,
    0xd9854223acc17d83, 53, 2, 0x3be37b572a3abaa3, 2,
    0xc68cccdaffffffe1, 110, 1, 2, 2,
    0xe64ead8d27df8e93, 61, -2, 0xffffffff80000005, 2,
    0xbdd3b94796b90f53, 221, 0x8000000000000000, -2, 1,
    0xeff8d34cd22c39b7, 235, 3, 1, 0,
    0x2bbe0544a81b0ae9, 119, 6, 3, 1,
    0x1856d9fa0af16e8a, 184, 0, -1, 2,
    0x5eae9127d2868d63, 25, -3, 7, 2,
    0xd596233b07b42045, 221, 2, 0x7fffffffffffffff, 3,
    0x94012e2ff0fb10f2, 227, -2, 2, 2,
};
static const uint64_t conditions_11495829_palette[] = {0, 2, -1, 2, 0xe8c2bce112c72200, 3, 8, -2};
static const struct Array conditions_11495829_arrays[] = {{a4_u64, 4, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch sign_mask_shifted.
NOINLINE uint32_t conditions_17581574(uint32_t x) {
  if (x != 0 && x != 0xffffffffu)
    return 77;
  return x >> 1;
}
static const uint64_t conditions_17581574_inputs[] = {
    0x7fffffff, 0, 0xffffffff,
    77, 0, 1,
    0, 0, 0,
    77, 0, 2,
    77, 0, 0xfffffffe,
    77, 0, 0x80000000,
    77, 0, 0x36e3b963,
    77, 0, 0x7fffffff,
    77, 0, 0xfffffffd,
    77, 0, 11,
    77, 0, 154,
    77, 0, 6,
};
#endif

#if defined ALL
// From the sketch sign_mask_shifted.
NOINLINE int64_t conditions_31518908(int64_t x) {
  if (x != 0 && (uint32_t)x != -1ll)
    return 77;
  return x >> 1;
}
static const uint64_t conditions_31518908_inputs[] = {
    77, 0, 2,
    0, 0, 0,
    77, 0, 0x8000000000000000,
    77, 0, 1,
    77, 0, -1,
    77, 0, 0x5ca5981e36e3b963,
    77, 0, 0xe608bf62c8016833,
    77, 0, -2,
    77, 0, 0x7fffffffffffffff,
    77, 0, 0x8000000080000000,
    77, 0, 0x7fffffff7fffffff,
    77, 0, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch sign_mask_shifted.
NOINLINE int64_t conditions_32034569(int64_t x) {
  if (x != 0 && (uint32_t)x != -2ll)
    return 77;
  return x >> 1;
}
static const uint64_t conditions_32034569_inputs[] = {
    77, 0, 2,
    0, 0, 0,
    77, 0, 0x8000000000000000,
    77, 0, 1,
    77, 0, -1,
    77, 0, 0x5ca5981e36e3b963,
    77, 0, -2,
    77, 0, 0xe608bf62c8016833,
    77, 0, 0x7fffffffffffffff,
    77, 0, 0x8000000080000000,
    77, 0, 0x7fffffff7fffffff,
    77, 0, 0x8000000000000001,
};
#endif

#if defined ALL
// From the sketch sign_mask_shifted.
NOINLINE int32_t conditions_69964586(int32_t x) {
  int32_t t = x != 0;
  int32_t t2 = 0;
  if (t) {
    int32_t t3 = x != -1;
    int32_t t4 = t3 != 0;
    t2 = t4;
  } else {
    t2 = 0;
  }
  if (t2)
    return 77;
  return x >> 31;
}
static const uint64_t conditions_69964586_inputs[] = {
    -1, 0, -1,
    77, 0, 2,
    0, 0, 0,
    77, 0, 0xffffffffaa1fd8e2,
    77, 0, 1,
    77, 0, 0xffffffff80000001,
    77, 0, 5929,
    77, 0, 0x7fffffff,
    77, 0, 0xffffffff80000000,
    77, 0, -2,
    77, 0, 0xffffffff8e675896,
    77, 0, -78,
};
#endif

#if defined ALL
// From the sketch sign_mask_shifted.
NOINLINE int64_t conditions_7936663(int64_t x) {
  if (x != 0 && (uint32_t)x != 1ll)
    return 77;
  return x >> 1;
}
static const uint64_t conditions_7936663_inputs[] = {
    0xc000000000000000, 0, 0x8000000000000001,
    77, 0, 3,
    0, 0, 0,
    77, 0, 0x20000000000000,
    77, 0, -1,
    77, 0, 0xbe882d8a00000002,
    0, 0, 1,
    77, 0, 0x7fffffffffffffff,
    77, 0, 0x7ffffffffffffffe,
    77, 0, 0x8000000000000000,
    77, 0, 0x3cf54237d0e410e3,
    77, 0, 0x7fffffff80000000,
};
#endif

#if defined ALL
// From the sketch signed_bit_in_range.
struct conditions_11298882_Bits {
  int32_t a : 1;
  int32_t b : 1;
};
NOINLINE int32_t conditions_11298882(int32_t x, int32_t y) {
  struct conditions_11298882_Bits s = {0};
  s.a = x;
  s.b = y;
  if (s.a == 0)
    return s.a + 2 * (s.a == 0);
  return 7 + (s.b >= 0);
}
static const uint64_t conditions_11298882_inputs[] = {
    2, 0, 0, 2,
    7, 0, -1, 1,
    8, 0, 1, 0,
    2, 0, 2, -1,
    2, 0, 2, 1,
    8, 0, -1, 2,
    8, 0, 1, 2,
    7, 0, -1, -1,
    2, 0, 2, 2,
    2, 0, 2, 0,
    7, 0, 1, 1,
    2, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch signed_bit_in_range.
struct conditions_40347348_Bits {
  int32_t a : 1;
  int32_t b : 1;
};
NOINLINE int32_t conditions_40347348(int32_t x, int32_t y) {
  struct conditions_40347348_Bits s = {0};
  s.a = x;
  s.b = y;
  if (s.a < -1)
    return s.b + 2 * ((uint16_t)s.a == 0);
  return 7 + (s.b != 0);
}
static const uint64_t conditions_40347348_inputs[] = {
    7, 0, 2, 2,
    8, 0, -1, 1,
    7, 0, 1, 0,
    8, 0, 0, -1,
    7, 0, 2, 0,
    7, 0, 1, 2,
    8, 0, 1, 1,
    7, 0, -1, 2,
    8, 0, 1, -1,
    8, 0, 2, -1,
    7, 0, -1, 0,
    8, 0, -1, -1,
};
#endif

#if defined ALL
// From the sketch signed_bit_in_range.
struct conditions_5719903_Bits {
  int32_t a : 2;
  int32_t b : 1;
};
NOINLINE int32_t conditions_5719903(int32_t x, int32_t y) {
  struct conditions_5719903_Bits s = {0};
  s.a = x;
  s.b = y;
  if (s.a < -1)
    return s.b + 2 * ((uint16_t)s.a == 0);
  return 7 + (s.b != 0);
}
static const uint64_t conditions_5719903_inputs[] = {
    0, 0, 2, 2,
    7, 0, 1, 0,
    8, 0, -1, 1,
    -1, 0, 2, -1,
    7, 0, 0, 2,
    0, 0, 2, 0,
    7, 0, 1, 2,
    8, 0, 1, 1,
    7, 0, -1, 2,
    8, 0, 1, -1,
    7, 0, -1, 0,
    8, 0, -1, -1,
};
#endif

#if defined ALL
// From the sketch signed_bit_in_range.
struct conditions_84763341_Bits {
  int32_t a : 1;
  uint32_t b : 1;
};
NOINLINE int32_t conditions_84763341(int32_t x, int32_t y) {
  struct conditions_84763341_Bits s = {0};
  s.a = x;
  s.b = y;
  if (s.a < -1)
    return s.b + 2 * ((uint16_t)s.a == 0);
  return 7 + (s.b != 0);
}
static const uint64_t conditions_84763341_inputs[] = {
    7, 0, 2, 2,
    8, 0, -1, 1,
    7, 0, 1, 0,
    8, 0, 0, -1,
    7, 0, 2, 0,
    7, 0, 1, 2,
    8, 0, 1, 1,
    7, 0, -1, 2,
    8, 0, 1, -1,
    8, 0, 2, -1,
    7, 0, -1, 0,
    8, 0, -1, -1,
};
#endif

// From the sketch signs_of_bit_operands.
NOINLINE int32_t conditions_17926500(int32_t x, int32_t y) {
  if (x < -5 || x > 6 || y < 2 || y > 7)
    return -1;
  int32_t r = y ^ x;
  return (r == -7) + 2 * (r == -4) + 4 * (r == 4) + 8 * (r == 1) + 16 * (r < 0);
}
static const uint64_t conditions_17926500_inputs[] = {
    18, 0, -5, 7,
    0, 0, 5, 2,
    8, 0, 6, 7,
    17, 0, -5, 2,
    4, 0, 6, 2,
    16, 0, -4, 2,
    0, 0, 5, 7,
    16, 0, -4, 7,
};

#if defined ALL
// From the sketch store_in_both_arms.
NOINLINE uint8_t conditions_30515047(uint8_t x, int32_t i, int32_t j, int32_t c) {
  uint8_t r = 0;
  if (c) {
    a8_u8[i] = x;
  } else {
    a8_u8[i] = 7;
  }
  return r;
}
static const uint64_t conditions_30515047_inputs[] = {
    0xd93c86fc711f74aa, 86, 1, 1, 1, 0,
    0x182caa021a3ad08, 13, 255, 0, 0, 1,
    0x6324b3ffe1f902e9, 223, 6, 1, 1, 1,
    0x7c46713d45180911, 117, 1, 1, 0, 1,
    0xa6a49b48959f9fa5, 49, 0, 0, 1, 1,
    0xb88d63ebfb9ee04c, 56, 7, 0, 0, 1,
    0x18201d93080ab6ae, 102, 253, 0, 0, 1,
    0xdfca93696360c4b1, 194, 254, 1, 1, 1,
    0x844734e0482b8891, 183, 127, 1, 1, 1,
    0xfae339791d984054, 160, 0, 0, 0, 0,
    0xeb9d23d4884502ba, 17, 255, 0, 1, 0,
    0x125cb70489f6f0d4, 235, 0, 0, 0, 0,
};
static const uint64_t conditions_30515047_palette[] = {1, 3, -1, 1, 1, 0x861e92f5, 9, 1};
static const struct Array conditions_30515047_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_in_both_arms.
NOINLINE uint8_t conditions_43403229(uint8_t x, int32_t i, int32_t j, int32_t c) {
  uint8_t r = 0;
  if (c) {
    a8_u8[i] = x;
    r = a8_u8[j];
  } else {
    a8_u8[i] = 7;
  }
  return r;
}
static const uint64_t conditions_43403229_inputs[] = {
    0xe6e5d175e2d18295, 133, 255, 0, 0, 1,
    0x42199bb51b4ed472, 238, 253, 1, 1, 1,
    0x3653723d29352e7c, 133, 255, 0, 1, 0,
    0x55747bf1f63d1392, 67, 254, 0, 0, 1,
    0xce9446683bb2d5d0, 209, 2, 1, 0, 1,
    0x334c044bf347950e, 163, 0, 1, 1, 1,
    0xa4463d3e737ed6f7, 200, 1, 1, 0, 1,
    0x78199bdebb2916c7, 163, 128, 0, 0, 0,
    0x4ada66d278a06862, 55, 254, 0, 1, 1,
    0x5742034d8a85cbb, 117, 0, 1, 0, 0,
    0x97e96339865c6ee3, 173, 0, 1, 1, 0,
    0x1ccb4ebebf1cc24d, 1, 7, 1, 0, 0,
};
static const uint64_t conditions_43403229_palette[] = {0x7fffffff, 0x7fffffff, 0x7ffffffe, 7, 1, -1, 128, 254};
static const struct Array conditions_43403229_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_in_both_arms.
NOINLINE uint8_t conditions_52965586(uint8_t x, int32_t i, int32_t j, int32_t c) {
  uint8_t r = 0;
  if (c) {
    a8_u8[i] = x;
  } else {
    a8_u8[j] = 7;
  }
  return r;
}
static const uint64_t conditions_52965586_inputs[] = {
    0xd27e2b712aed93ae, 66, 0, 0, 1, 0,
    0x594bd46c46a26e45, 5, 56, 1, 1, 1,
    0xb0ed64fde83bf607, 173, 0, 0, 0, 1,
    0x649696c183db48e6, 13, 13, 0, 0, 0,
    0xdcaf0e545102b1ce, 32, 1, 1, 0, 1,
    0x1ab58146418ecb11, 225, 9, 1, 0, 1,
    0xba55f8a4c48b999c, 203, 254, 1, 1, 1,
    0xfd82d4684a377ddc, 27, 251, 0, 0, 1,
    0x428a197ba67ada84, 154, 5, 0, 0, 0,
    0xfccc0b39b2ae164, 172, 5, 1, 0, 0,
    0x9d9ba8d15099e281, 3, 12, 1, 1, 1,
    0xb0f83f5728a027d, 21, 6, 1, 0, 1,
};
static const uint64_t conditions_52965586_palette[] = {6, -1, 2, 0x8f5e978b, 55, 55, -1, 0};
static const struct Array conditions_52965586_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_in_both_arms.
NOINLINE int32_t conditions_69515588(int32_t x, int32_t i, int32_t j, int32_t c) {
  int32_t r = 0;
  if (c) {
    a8_i32[i] = x;
  } else {
    a8_i32[i] = 7;
    r = a8_i32[j];
  }
  return r;
}
static const uint64_t conditions_69515588_inputs[] = {
    0xd9bf3901c6a60d96, 202, 897, 0, 1, 0,
    0xfc1bb6dab86c9187, 135, 2, 1, 1, 1,
    0x92ba88a3817db6f1, 80, -1, 1, 0, 0,
    0xb358018e9394427b, 36, 7, 0, 1, 0,
    0x418737be8629726d, 68, 0x7fffffff, 0, 1, 0,
    0xbb4bf336d828c9a2, 115, 0xffff8, 0, 1, 0,
    0x2b1edf6e2bdf2e0b, 226, 0x7fffffff, 0, 0, 1,
    0xa8f1c525eb01ad2e, 0, 0xffff7, 0, 0, 1,
    0x54b8bd54e006156, 194, 0xffffffff8a7bc206, 0, 0, 1,
    0xf825c61d59ab1ee8, 158, 0, 0, 1, 1,
    0x863b0a69902185f3, 50, 1, 1, 1, 1,
    0x8613078a5d664330, 155, 897, 0, 0, 0,
};
static const uint64_t conditions_69515588_palette[] = {896, 0, 0x7fffffff, 1, 4, 0xffffffff80000000, -3, 896};
static const struct Array conditions_69515588_arrays[] = {{a8_i32, 8, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_in_one_arm.
NOINLINE int64_t conditions_10972068(int64_t x, int32_t c, int32_t i) {
  int64_t local[4] = {5, 6, 7, 8};
  int64_t *p = c ? a4_i64 : (int64_t *)0;
  p = HIDDEN(int64_t *, "+r", p);
  int32_t t = 0;
  if (c) {
    t = i;
  } else {
    t = i;
  }
  int32_t at = t;
  x ^= local[i];
  if (c)
    a4_i64[i] = x;
  return local[i] ^ local[1];
}
static const uint64_t conditions_10972068_inputs[] = {
    0xf64608e0a2c47e8e, 96, 2, 1, 2,
    0xf8cbc04063d33a76, 100, 0x8000000000000000, 2, 1,
    0xb8695ad53ff2797d, 103, 4, 1, 0,
    0x69bd24583de5697a, 152, 0x8000000000000001, 1, 1,
    0x337603dee87439, 209, 0x7fffffffffff0, 0, 1,
    0x3c318fe5113add03, 85, 0x7fffffffffffffff, 2, 1,
    0xb8d482a010d92ff6, 95, -1, 0, 2,
    0x11063c2f6c6e69e, 114, 0, 1, 0,
    0xca6febdf304b643f, 25, 31, 2, 0,
    0x22a996d5c01cd2b5, 28, 3, 2, 1,
    0xe8fae998a9634909, 108, -32, 0, 2,
    0x9cda698fc5c084ee, 95, 8, 2, 0,
};
static const uint64_t conditions_10972068_palette[] = {0x7fffffffffffffff, -32, 32, 0x7fffffff, -3, 0x7ffffffffffef, 6, 0x8000000000000000};
static const struct Array conditions_10972068_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_in_one_arm.
NOINLINE int32_t conditions_30249778(int32_t x, int32_t c, int32_t i) {
  int32_t local[4] = {5, 6, 7, 8};
  int32_t *p = c ? a4_i32 : (int32_t *)0;
  p = HIDDEN(int32_t *, "+r", p);
  int32_t at = c ? i : i;
  a4_i32[i] = 1;
  if (c)
    a4_i32[i] = x;
  return local[i] ^ local[1];
}
static const uint64_t conditions_30249778_inputs[] = {
    0x9d060881ad8fbb69, 122, 4, 1, 0,
    0xeab1e972b6d48db1, 26, -65, 2, 1,
    0xeab1569b9465d606, 86, 191, 0, 2,
    0xa34e3233328a5eea, 66, 0x7fffffff, 1, 2,
    0xeb94cf8a4799d12f, 114, 9, 1, 2,
    0x826e2db04b85cffd, 11, 1, 1, 2,
    0x8f87336d723b3b7d, 220, -8, 2, 2,
    0xb8a10c9c31f0bbfb, 77, 191, 0, 0,
    0xa4f93973dd7e6511, 30, 192, 0, 0,
    0x44b08e429d0d152c, 43, 8, 2, 2,
    0x3dcd5ea54b0b6a4f, 213, 0x7ffffffe, 1, 1,
    0x97dd87509148f82c, 192, 0xffffffffa1b71b8a, 0, 1,
};
static const uint64_t conditions_30249778_palette[] = {64, 0x80000000, 0, 0xffffffff80000001, 8, 4, 0, 6};
static const struct Array conditions_30249778_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_in_one_arm.
NOINLINE int32_t conditions_40820029(int32_t x, int32_t c, int32_t i) {
  int32_t local[4] = {5, 6, 7, 8};
  int32_t *p = c ? a4_i32 : (int32_t *)0;
  p = HIDDEN(int32_t *, "+r", p);
  int32_t at = c ? i : i;
  a4_i32[i] = 1;
  if (c)
    p[0] = x;
  return local[i] ^ local[1];
}
static const uint64_t conditions_40820029_inputs[] = {
    0x5a9f475448782233, 89, -2, 1, 1,
    0x73602c657a85cf1a, 48, 0xffffffff80000000, 2, 0,
    0xd0cf40400a525678, 184, 5, 0, 2,
    0xa6b4e12b675708dc, 17, 6, 1, 2,
    0xf59c4a97e2784d91, 165, 0xffffffffd6e2b659, 2, 1,
    0x44c3ecd08a7159ca, 216, 0x7fffffff, 1, 0,
    0x3ecae331439b7481, 99, -1, 1, 1,
    0x3787076b963a170d, 113, 5, 1, 0,
    0x8d167d5b68be250d, 173, 1, 2, 2,
    0x167b5b2e4ed6f77b, 91, 0xffffffff80000000, 0, 2,
    0xf2ec65a61363c725, 84, -3, 0, 2,
    0x23662d36619e91c8, 226, 0xffffffff80000000, 2, 1,
};
static const uint64_t conditions_40820029_palette[] = {0xa04e0734, 0xffffffff80000000, -1, 0, 4, 6, 0, 0x5ae8ba03};
static const struct Array conditions_40820029_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_in_one_arm.
NOINLINE int32_t conditions_44088968(int32_t x, int32_t c, int32_t i) {
  int32_t local[4] = {5, 6, 7, 8};
  int32_t *p = c ? a4_i32 : (int32_t *)0;
  p = HIDDEN(int32_t *, "+r", p);
  int32_t at = c ? i : 0x5f5e100;
  a4_i32[i] = 1;
  if (c)
    a4_i32[i] = x;
  return local[i] ^ local[1];
}
static const uint64_t conditions_44088968_inputs[] = {
    0x80b63505923a2bb, 89, -2, 1, 1,
    0xd0cf40400a525678, 184, 5, 0, 2,
    0x73602c657a85cf1a, 48, 0xffffffff80000000, 2, 0,
    0x4a289ebd72e08c02, 17, 6, 1, 2,
    0xce022cbb15510953, 165, 0xffffffffd6e2b659, 2, 1,
    0x44c3ecd08a7159ca, 216, 0x7fffffff, 1, 0,
    0xf9d4994ad6a09d8f, 103, 0x5f5e101, 2, 1,
    0x8648e417e481488, 99, -1, 1, 1,
    0xe8928f97d72deed6, 91, 0xffffffff80000000, 0, 2,
    0xf2ec65a61363c725, 84, -3, 0, 2,
    0x5a90a0426cdad70c, 226, 0xffffffff80000000, 2, 1,
    0x28025c5fe1f62241, 110, 4, 1, 0,
};
static const uint64_t conditions_44088968_palette[] = {0xa04e0734, 0xffffffff80000000, 0, 0x17d784, 4, 6, 0x17d784, 0x5ae8ba03};
static const struct Array conditions_44088968_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

// From the sketch store_in_one_arm.
NOINLINE int32_t conditions_9989992(int32_t x, int32_t c, int32_t i) {
  int32_t local[4] = {5, 6, 7, 8};
  int32_t *p = c ? a4_i32 : (int32_t *)0;
  p = HIDDEN(int32_t *, "+r", p);
  int32_t at = c ? i : i;
  a4_i32[i] = 1;
  if (c)
    local[at] = x;
  return local[i] ^ local[1];
}
static const uint64_t conditions_9989992_inputs[] = {
    0x3f044339c41721df, 122, 4, 1, 0,
    0xcfa86e160e0825ff, 26, -65, 2, 1,
    0xae7df4865b5609c0, 66, 0x7fffffff, 1, 2,
    0xeab1569b9465d606, 86, 191, 0, 2,
    0xbe1e22c904211fff, 30, 1, 1, 1,
    0xcfc33ee5a9cfc03f, 220, -8, 2, 2,
    0x960a1aada46b23a9, 114, 9, 1, 2,
    0xb8a10c9c31f0bbfb, 77, 191, 0, 0,
    0xa4f93973dd7e6511, 30, 192, 0, 0,
    0xd9d730018e443d6e, 43, 8, 2, 2,
    0x8b6d847d94d39424, 213, 0x7ffffffe, 1, 1,
    0x97dd87509148f82c, 192, 0xffffffffa1b71b8a, 0, 1,
};
static const uint64_t conditions_9989992_palette[] = {64, 0x80000000, 0, 0xffffffff80000001, 8, 4, 0, 6};
static const struct Array conditions_9989992_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};

#if defined ALL
// From the sketch stores_in_both_arms.
NOINLINE uint16_t conditions_17445314(uint16_t *p, uint16_t *q, uint16_t x, int32_t c) {
  uint16_t r = 0;
  if (c) {
    p[0] = x;
    p[1] = 1;
  } else {
    p[0] = 2;
    p[1] = 3;
    r = q[0];
  }
  return r;
}
static const uint64_t conditions_17445314_inputs[] = {
    0x9a0d0cb5ffe24ce0, 129, 0, 2, 41279, 0,
    0xc7698520650337, 224, 3, 0, 65520, 1,
    0x700383b8d01691d7, 29, 1, 3, 65534, 0,
    0x5ff4a3527899e6b4, 127, 1, 0, 1, 0,
    0x55d55f599f0951a6, 39, 3, 2, 2, 0,
    0x8b2c46a44276ddfd, 33, 1, 3, 65535, 0,
    0x91d9ab285201fde0, 146, 2, 3, 1, 1,
    0x4d614839b085ce3f, 111, 0, 0, 0, 1,
    0xdea5090eda53569f, 27, 2, 3, 9446, 1,
    0x3ac68e3c29a038d9, 209, 0, 3, 0, 0,
    0xd90183d3506b7603, 157, 0, 1, 32768, 1,
    0x1e27dfb404841c9a, 178, 3, 1, 7, 1,
};
static const uint64_t conditions_17445314_palette[] = {5, 0x54abf3c2, 0x80000000, 0, 16, 32768, 1, 32767};
static const struct Array conditions_17445314_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_in_both_arms.
NOINLINE int32_t conditions_26866423(int32_t *p, int32_t *q, int32_t x, int32_t c) {
  int32_t r = 0;
  if (c) {
    p[0] = x;
    p[1] = 1;
    r = q[0];
  } else {
    p[0] = 2;
    p[1] = 3;
  }
  return r;
}
static const uint64_t conditions_26866423_inputs[] = {
    0x6ec8687460b951e8, 81, 1, 1, 2, 1,
    0xa4372b1f59c0a365, 31, 3, 1, 4, 0,
    0xa0f0a8aa84d90721, 187, 1, 1, 0x7fffffff, 1,
    0x7bcfc83adf6578a3, 63, 2, 3, 0xffffffff80000000, 1,
    0x630647191d678589, 224, 3, 1, 1, 1,
    0x26f7b7c06c796692, 187, 0, 2, 2, 1,
    0x29fea464e2c7e0fc, 166, 2, 0, 0xffffffffc9c70a88, 1,
    0x3463147b4631ca60, 36, 1, 2, 0xffffffff80000001, 1,
    0x83663feb9afe0121, 135, 2, 3, 4, 0,
    0xe6cef83a0e11b917, 198, 3, 2, 3, 0,
    0xb116b76c54c49136, 190, 2, 2, 15, 0,
    0xb703da97e6f75d0e, 131, 3, 2, 1, 0,
};
static const uint64_t conditions_26866423_palette[] = {9, 2, 0x7ffffffe, 7, 0xffffffff80000001, 3, -1, 0xc51e032b};
static const struct Array conditions_26866423_arrays[] = {{a8_i32, 8, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_in_both_arms.
NOINLINE int32_t conditions_98235469(int32_t *p, int32_t *q, int32_t x, int32_t c) {
  int32_t r = 0;
  if (c) {
    p[0] = x;
    p[1] = 1;
  } else {
    p[0] = 2;
    p[1] = 3;
  }
  return r;
}
static const uint64_t conditions_98235469_inputs[] = {
    0x4635daf6eea98895, 69, 1, 3, 2, 1,
    0x9bc40947b4f1f4b2, 214, 2, 2, 6, 0,
    0x5c576e71d04c2403, 179, 1, 2, 1, 1,
    0xfffae3f220e3c85a, 94, 3, 2, 0xffffffff80000000, 1,
    0x9dea6da418016cb8, 80, 2, 2, 0xffffffffd3ae3c23, 1,
    0xd8aea1dc97b80587, 87, 1, 0, -1, 1,
    0xba3434a871b11b4b, 205, 2, 0, 0, 1,
    0xf1eeedd37c1776ba, 171, 3, 1, 1, 1,
    0x53f540cdd1984138, 58, 3, 1, 8, 0,
    0x4e40b688c2cd47da, 151, 0, 0, 1, 1,
    0xed297aa6894cb1f7, 204, 3, 0, 8, 0,
    0x2f6ccbcb833c5475, 64, 0, 2, 9, 0,
};
static const uint64_t conditions_98235469_palette[] = {1, 8, 4, -3, -1, 0x9192c66e, 8, 0x543e1d30};
static const struct Array conditions_98235469_arrays[] = {{a8_i32, 8, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch switch_in_range.
NOINLINE int32_t conditions_28112689(uint32_t x) {
  if (x < 3 || x > 8)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_28112689_inputs[] = {
    31, 165, 3,
    0x8356ad8b0d02ce3c, 90, 7,
    0x3c79fde92d0ecd68, 27, 6,
    0xca009717f87d885a, 161, 1,
    0x28025c5fe1f62203, 8, 4,
    -31, 29, 10,
    0xbc038a8fd2f13314, 25, 6,
    0xba0ec157444253b2, 46, 9,
    0x647c5a490f04eeef, 171, 2,
    0xfc166d8ee2a24215, 10, 4,
    0xaa1ceb9690071f86, 181, 7,
    0xba0ec157444253b2, 40, 11,
};
static const uint64_t conditions_28112689_palette[] = {1, 1, 8, 3, 7, 0x47f1e687, 8, 9};
static const struct Array conditions_28112689_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_in_range.
NOINLINE int32_t conditions_38763576(uint32_t x) {
  if (x < 3 || x > 8)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_38763576_inputs[] = {
    31, 165, 3,
    0x8356ad8b0d02ce3c, 90, 7,
    0x3c79fde92d0ecd68, 27, 6,
    0xca009717f87d885a, 161, 1,
    0x28025c5fe1f62203, 8, 4,
    -31, 29, 10,
    0xbc038a8fd2f13314, 25, 6,
    0xba0ec157444253b2, 46, 9,
    0x647c5a490f04eeef, 171, 2,
    0xfc166d8ee2a24215, 10, 4,
    0xaa1ceb9690071f86, 181, 7,
    0xba0ec157444253b2, 40, 11,
};
static const uint64_t conditions_38763576_palette[] = {1, 1, 8, 3, 7, 0x47f1e687, 8, 9};
static const struct Array conditions_38763576_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_in_range.
NOINLINE int32_t conditions_4729906(uint32_t x) {
  int32_t t = x < 3;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = x > 12;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  int32_t t5 = !t2;
  if (t5)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_4729906_inputs[] = {
    0xba0ec157444253b2, 40, 11,
    0xca009717f87d8898, 171, 2,
    0xca009717f87d8879, 161, 1,
    0xca009717f87d885a, 191, 3,
    0x2e7cf16107827768, 175, 12,
    0x9e14a846f929a86c, 10, 4,
    0xba0ec157444253b2, 46, 9,
    0, 172, 1,
    0x94012e2ff0fb10d3, 221, 11,
    0xca009717f87d8879, 201, 1,
    0x5be7cfa6266e1d4a, 90, 7,
    0x4b0e6b1a155e6bec, 210, 6,
};
static const uint64_t conditions_4729906_palette[] = {-1, 8193, 1, 1, 0xffffffff, 8192, -1, 0};
static const struct Array conditions_4729906_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_in_range.
NOINLINE int32_t conditions_55941386(int32_t x) {
  int32_t t = x < 3;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = x > 3;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  if (t2)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_55941386_inputs[] = {
    0xca009717f87d8898, 43, 3,
    0x2e7cf16107827768, 231, 12,
    0x2e7cf16107827768, 97, 1,
    0x5e01c547e978998a, 65, 3,
    0xa2547758624848ce, 192, 4,
    0x94012e2ff0fb1111, 3, 3,
    0x2e7cf161078277a6, 9, 3,
    0xf202f377da73aa3e, 238, 2,
    0x2b3aef76364be0ab, 204, 11,
    0x90e0835701e54b16, 121, 5,
    0x28025c5fe1f621c5, 110, 11,
    0x8037ef2efb26dd8a, 103, 9,
};
static const uint64_t conditions_55941386_palette[] = {1, 0x941b12b1, 4, -1, 0, 0x4e99219d, -2, 1};
static const struct Array conditions_55941386_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_in_range.
NOINLINE int32_t conditions_64965660(uint32_t x) {
  if (x < 3 || x > 5)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_64965660_inputs[] = {
    31, 165, 3,
    0x2e7cf16107827768, 27, 6,
    0xfc166d8ee2a24215, 10, 4,
    0xca009717f87d885a, 161, 1,
    0xf202f377da73aa7c, 8, 4,
    0x28025c5fe1f62203, 191, 3,
    -31, 29, 10,
    0x647c5a490f04eeef, 171, 2,
    0x5e01c547e978994c, 25, 6,
    0xba0ec157444253b2, 40, 11,
    0xba0ec157444253b2, 46, 9,
    0xf202f377da73aa3e, 175, 12,
};
static const uint64_t conditions_64965660_palette[] = {1, 2, 8, 3, 4, 0x47f1e687, 5, 9};
static const struct Array conditions_64965660_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

// From the sketch switch_in_range.
NOINLINE int32_t conditions_71072174(uint32_t x) {
  int32_t t = x < 3;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = x > 8;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  if (t2)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 2;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_71072174_inputs[] = {
    0x91148ec635f9a1f2, 72, 3,
    0x79a62e59b36d1546, 234, 12,
    0x1810869f2dbaed99, 205, 8,
    0x647c5a490f04eeef, 213, 1,
    0x860421a7cb6ebb8d, 49, 4,
    0xe06d01d9d2451321, 69, 8,
    0x1810869f2dbaed7a, 130, 6,
    0x9733eb82e51c85a0, 150, 3,
    93, 137, 8,
    0x28025c5fe1f62222, 191, 3,
    0xd608da678f5afef8, 190, 9,
    0x28025c5fe1f621c5, 223, 2,
};
static const uint64_t conditions_71072174_palette[] = {2, 0x24ba773d, 8, 4, 4, 6, 1, 9};
static const struct Array conditions_71072174_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};

#if defined ALL
// From the sketch switch_in_range.
NOINLINE int32_t conditions_76153505(uint32_t x) {
  if (x < 2 || x > 8)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_76153505_inputs[] = {
    31, 165, 3,
    0x8356ad8b0d02ce3c, 90, 7,
    0x3c79fde92d0ecd68, 27, 6,
    0xca009717f87d885a, 161, 1,
    0x28025c5fe1f62203, 191, 3,
    0xca009717f87d8898, 171, 2,
    0x860421a7cb6ebb6e, 8, 4,
    -31, 29, 10,
    0x860421a7cb6ebb8d, 25, 6,
    0xba0ec157444253b2, 46, 9,
    0xfc166d8ee2a24215, 10, 4,
    0xaa1ceb9690071f86, 181, 7,
};
static const uint64_t conditions_76153505_palette[] = {1, 4, 4, 2, 7, 0x47f1e687, 8, 5};
static const struct Array conditions_76153505_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_in_range.
NOINLINE int32_t conditions_81370626(uint32_t x) {
  if (x < 1 || x > 8)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_81370626_inputs[] = {
    31, 165, 3,
    0x8356ad8b0d02ce3c, 90, 7,
    0x3c79fde92d0ecd68, 27, 6,
    -31, 29, 10,
    0xca009717f87d8879, 161, 1,
    0x28025c5fe1f62203, 191, 3,
    0xca009717f87d8898, 171, 2,
    0x28025c5fe1f62222, 25, 6,
    0xba0ec157444253b2, 46, 9,
    0xfc166d8ee2a24215, 10, 4,
    0xaa1ceb9690071f86, 181, 7,
    0xba0ec157444253b2, 40, 11,
};
static const uint64_t conditions_81370626_palette[] = {1, 1, 15, 1, 7, 0x47f1e687, 8, 16};
static const struct Array conditions_81370626_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

// From the sketch switch_in_range.
NOINLINE int32_t conditions_8937643(int32_t x) {
  int32_t t = x < 3;
  int32_t t2 = 0;
  if (t) {
    t2 = 1;
  } else {
    int32_t t3 = x > 12;
    int32_t t4 = t3 != 0;
    t2 = t4;
  }
  if (t2)
    return -1;
  switch (x) {
  case 2: case 3: case 4: {
    g_u32 += 3;
    return 1;
  }
  case 6: {
    g_u32 ^= 5;
    return 2;
  }
  case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  }
  return 0;
}
static const uint64_t conditions_8937643_inputs[] = {
    0xd608da678f5aff36, 43, 3,
    0xe06d01d9d2451321, 69, 10,
    0x7807151fa5e2658d, 97, 1,
    0xbc038a8fd2f132f5, 17, 4,
    0x28025c5fe1f62222, 81, 6,
    93, 185, 9,
    0x2b3aef76364be0ca, 204, 11,
    0x9f916864de100ffc, 103, 9,
    0x3c29508df2535173, 34, 10,
    0x94012e2ff0fb1111, 3, 3,
    0x2e7cf16107827787, 231, 12,
    0x5e01c547e978998a, 65, 3,
};
static const uint64_t conditions_8937643_palette[] = {1, 0x941b12b1, 4, 12, -1, 0x4e99219d, 12, 1};
static const struct Array conditions_8937643_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};

#if defined ALL
// From the sketch switch_round_a_gap.
NOINLINE int32_t conditions_21363155(int32_t x) {
  if (x >= 2 && x <= 9)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  case 12: {
    g_u32--;
    return 4;
  }
  }
  return 0;
}
static const uint64_t conditions_21363155_inputs[] = {
    124, 61, 12,
    0xd46d644b45a400a1, 80, 10,
    0xae23a5b914b7ba79, 198, 7,
    0x695f5b0fa5ce4db3, 132, 1,
    0x4b8bfc3ec43cfc, 133, 12,
    0xca009717f87d88f5, 169, 12,
    0x67a9501258c561f, 237, 12,
    0xd07b2c191e09ddfd, 9, 9,
    -31, 148, 8,
    0x764c5deff8fe01df, 84, 4,
    0xca009717f87d8879, 201, 11,
    0xca009717f87d8879, 163, 11,
};
static const uint64_t conditions_21363155_palette[] = {2, 1, 129, 128, 2, 0x6780da7c, 0xffffffffffe00200, 9};
static const struct Array conditions_21363155_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_round_a_gap.
NOINLINE int32_t conditions_29799152(int32_t x) {
  if (x >= 3 && x <= 9)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  case 12: {
    g_u32--;
    return 4;
  }
  }
  return 0;
}
static const uint64_t conditions_29799152_inputs[] = {
    93, 79, 10,
    0x5e01c547e978994c, 17, 3,
    0xbfe9c2cc36079c9f, 182, 12,
    0x16674962ddd04b14, 70, 2,
    0x94012e2ff0fb10f2, 221, 1,
    124, 146, 12,
    0xd07b2c191e09de98, 15, 12,
    0xca009717f87d885a, 113, 9,
    0xec3d67a63769d3b, 114, 4,
    0xe405e6efb4e7549b, 160, 8,
    0x4cac11a0f3736968, 85, 7,
    0x860421a7cb6ebbac, 123, 2,
};
static const uint64_t conditions_29799152_palette[] = {1, 1, 0x518d193f, 1, 0, 3, 0x6780da7c, 0xffffffffffe001ff};
static const struct Array conditions_29799152_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_round_a_gap.
NOINLINE int32_t conditions_31669503(uint32_t x) {
  if (x >= 4 && x <= 9)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: {
    g_u32 += 3;
    return 1;
  }
  case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  case 12: {
    g_u32--;
    return 4;
  }
  }
  return 0;
}
static const uint64_t conditions_31669503_inputs[] = {
    0xec754529692289bf, 207, 10,
    0x340a9faf78d398a1, 118, 3,
    0xdf014d80c65e32b7, 78, 12,
    -31, 148, 5,
    0x5e01c547e978998a, 172, 2,
    0xca009717f87d8879, 55, 1,
    0x16674962ddd04b14, 40, 10,
    0x94012e2ff0fb1111, 231, 2,
    0x79a62e59b36d1546, 234, 9,
    0xf202f377da73aa7c, 21, 2,
    0xe405e6efb4e7549b, 22, 4,
    0xca009717f87d885a, 55, 8,
};
static const uint64_t conditions_31669503_palette[] = {-1, 1, 0x7fffffff, 1, 0, 1, 10, 0};
static const struct Array conditions_31669503_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_round_a_gap.
NOINLINE int32_t conditions_3274312(int32_t x) {
  if (x >= 5 && x <= 9)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  case 12: {
    g_u32--;
    return 4;
  }
  }
  return 0;
}
static const uint64_t conditions_3274312_inputs[] = {
    0x5e01c547e97899e7, 61, 12,
    0x61a2e732cef20e4f, 84, 4,
    0xc80bcddf69cea955, 226, 5,
    0x695f5b0fa5ce4db3, 132, 1,
    0xca009717f87d88f5, 169, 12,
    0xd46d644b45a400a1, 80, 10,
    0x4b8bfc3ec43cfc, 133, 12,
    0x94012e2ff0fb10d3, 169, 6,
    0xd07b2c191e09ddfd, 9, 9,
    -31, 148, 8,
    0x67a9501258c561f, 237, 12,
    0xb624f9631ce6d47e, 108, 4,
};
static const uint64_t conditions_3274312_palette[] = {2, 4, 129, 128, 2, 0x6780da7c, 0xffffffffffe00200, 9};
static const struct Array conditions_3274312_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_round_a_gap.
NOINLINE int32_t conditions_39004636(int32_t x) {
  if (x >= 4 && x <= 4)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  case 12: {
    g_u32--;
    return 4;
  }
  }
  return 0;
}
static const uint64_t conditions_39004636_inputs[] = {
    0x36501643423df3f8, 85, 7,
    0x860421a7cb6ebbac, 123, 2,
    0xec3d67a63769d3b, 114, 4,
    0xbfe9c2cc36079c9f, 182, 12,
    93, 220, 5,
    0x61a2e732cef20e4f, 84, 3,
    0x94012e2ff0fb10f2, 221, 1,
    0x3c29508df2535173, 160, 8,
    124, 146, 12,
    0x920c64f7624c324a, 17, 3,
    0xd07b2c191e09de98, 15, 12,
    0xc08434f96dd76fb, 79, 10,
};
static const uint64_t conditions_39004636_palette[] = {1, 7, 0x518d193f, 2, 2, 1, 0x6780da7c, -11};
static const struct Array conditions_39004636_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_round_a_gap.
NOINLINE int32_t conditions_78724554(int32_t x) {
  if (x >= 4 && x <= 5)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  case 12: {
    g_u32--;
    return 4;
  }
  }
  return 0;
}
static const uint64_t conditions_78724554_inputs[] = {
    0xca7bff9691061a85, 198, 7,
    0x764c5deff8fe01df, 84, 4,
    0x94012e2ff0fb116e, 61, 12,
    0x45c34890a827e30e, 43, 6,
    0x695f5b0fa5ce4db3, 132, 1,
    93, 148, 8,
    0xe06d01d9d2451321, 9, 9,
    0xca009717f87d88f5, 169, 12,
    0xc80bcddf69cea955, 226, 5,
    0x860421a7cb6ebbac, 59, 9,
    0x67a9501258c561f, 237, 12,
    0xca009717f87d8879, 201, 11,
};
static const uint64_t conditions_78724554_palette[] = {2, 3, 129, 128, 0, 0x6780da7c, 0xffffffffffe001ff, 5};
static const struct Array conditions_78724554_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_round_a_gap.
NOINLINE int32_t conditions_96876905(int32_t x) {
  if (x >= 4 && x <= 9)
    return -1;
  switch (x) {
  case 2: case 3: case 4: case 5: case 6: case 7: case 8: case 9: case 10: {
    g_u32 *= 7;
    return 3;
  }
  case 12: {
    g_u32--;
    return 4;
  }
  }
  return 0;
}
static const uint64_t conditions_96876905_inputs[] = {
    0x94012e2ff0fb116e, 61, 12,
    0xc80bcddf69cea955, 226, 5,
    0xd46d644b45a400a1, 80, 10,
    0x695f5b0fa5ce4db3, 132, 1,
    0xca009717f87d88f5, 169, 12,
    0x67a9501258c561f, 237, 12,
    0x764c5deff8fe01df, 84, 4,
    0xd07b2c191e09ddfd, 9, 9,
    -31, 148, 8,
    0xae23a5b914b7ba79, 198, 7,
    0xca009717f87d8879, 201, 11,
    0x5e01c547e978996b, 163, 11,
};
static const uint64_t conditions_96876905_palette[] = {2, 3, 129, 128, 0, 0x6780da7c, 0xffffffffffe001ff, 9};
static const struct Array conditions_96876905_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_to_bit_test.
NOINLINE int32_t conditions_11579976(uint32_t x) {
  if (x < 1u || x > 31u)
    return 0;
  switch (x) {
  case 1: case 4: case 8: case 9: case 21: case 31: {
    g_u32 += 5;
    break;
  }
  }
  return 0;
}
static const uint64_t conditions_11579976_inputs[] = {
    0x5004b8bfc3ec43c8, 209, 4,
    0x2e7cf16107827787, 129, 0,
    0xd608da678f5aff17, 76, 1,
    0x94012e2ff0fb10f2, 15, 31,
    0x28025c5fe1f621e4, 176, 32,
    0xbc038a8fd2f132d6, 181, 4,
    0xf202f377da73aa5d, 148, 9,
    0x5e01c547e978996b, 47, 65,
    0xebc5c9e5abfe1f8c, 222, 9,
    0xd1438234c9413e40, 144, 13,
    0x28025c5fe1f621e4, 157, 0,
    0x9a7bc33116876695, 50, 5,
};
static const uint64_t conditions_11579976_palette[] = {-3, 31, 9, 31, 1, 4, 0, 6};
static const struct Array conditions_11579976_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_to_bit_test.
NOINLINE int32_t conditions_25137772(int64_t x) {
  switch (x) {
  case 40: case 43: case 47: case 48: case 60: case 70: {
    g_u32 += 5;
    break;
  }
  case 52: case 54: case 57: {
    g_u32 ^= 9;
    break;
  }
  }
  return 0;
}
static const uint64_t conditions_25137772_inputs[] = {
    0xbc038a8fd2f132d6, 140, 43,
    0xd608da678f5aff17, 175, 52,
    0xfc95fd4a3391dce7, 102, 40,
    0x94012e2ff0fb10f2, 165, 43,
    0x5004b8bfc3ec43c8, 47, 48,
    0xf202f377da73aa5d, 143, 43,
    0xca009717f87d8879, 59, 71,
    0, 112, 71,
    0, 233, 71,
    0xa5a048c80be86468, 30, 70,
    0x73e8de5a7c0335e8, 120, 0x10000002b,
    0x2e7cf16107827787, 183, 39,
};
static const uint64_t conditions_25137772_palette[] = {0x8000000000000000, 0, 1, 0x34118c4ce804c024, 0xf287b436, -3, 6, 1};
static const struct Array conditions_25137772_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch switch_to_bit_test.
NOINLINE int32_t conditions_99636438(uint32_t x) {
  switch (x) {
  case 65: case 68: case 72: case 73: case 85: case 96: {
    g_u32 += 6;
    break;
  }
  }
  return 0;
}
static const uint64_t conditions_99636438_inputs[] = {
    0x540a62cb23d63289, 36, 68,
    0xbc038a8fd2f132d6, 202, 73,
    0x28025c5fe1f621e4, 139, 68,
    0x1d86fab0555f15b2, 96, 68,
    0x78f86ce972db2d6, 145, 73,
    0x5e01c547e978996b, 111, 68,
    0xf202f377da73aa5d, 129, 73,
    0xe405e6efb4e754ba, 208, 69,
    0xca009717f87d8879, 41, 97,
    0, 124, 129,
    0xca009717f87d8879, 179, 64,
    0, 50, 64,
};
static const uint64_t conditions_99636438_palette[] = {0, 0xfffffffe, 1, 0, 32768, 0x80000000, 1, 1};
static const struct Array conditions_99636438_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

// From the sketch switch_to_jumps.
NOINLINE int32_t conditions_34298931(int32_t x) {
  switch (x) {
  case -2147483648: {
    g_u32 += 3;
    break;
  }
  case -2147483647: {
    g_u32 += 5;
    break;
  }
  case -2147483646: {
    g_u32 *= 7;
    break;
  }
  case -2147483644: {
    g_u32 >>= 1;
    break;
  }
  case -2147483643: {
    g_u32 = ~g_u32;
    break;
  }
  }
  return 0;
}
static const uint64_t conditions_34298931_inputs[] = {
    0x5004b8bfc3ec43c8, 106, 0xffffffff80000000,
    0xebc5c9e5abfe1f8c, 222, 0xffffffff80000001,
    0x3c29508df2535116, 184, 0xffffffff80000002,
    0x860421a7cb6ebb4f, 179, 0xffffffff80000002,
    0xec75452969228962, 13, 0xffffffff80000002,
    0xe405e6efb4e754ba, 106, 0xffffffff80000001,
    0x860421a7cb6ebb4f, 57, 0xffffffff80000001,
    0x2e7cf16107827787, 107, 0xffffffff80000005,
    0, 189, 0x7fffffff,
    0xbde47b2dac378a08, 158, 0xffffffff80000000,
    0x647c5a490f04ef0e, 197, 0xffffffff80000005,
    0x5e01c547e978996b, 203, 70,
};
static const uint64_t conditions_34298931_palette[] = {0xffffffff579fb467, -3, 0xffffffff, 3, 40, 0xfffffffe, 0x46fa5e58, 0xa7386845};
static const struct Array conditions_34298931_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};

// From the sketch switch_to_line.
NOINLINE int32_t conditions_36757502(uint32_t x) {
  switch (x) {
  case 0: {
    return 0;
  }
  case 1: {
    return 3;
  }
  case 2: {
    return 6;
  }
  case 3: {
    return 8;
  }
  default: {
    return 1;
  }
  }
  return 0;
}
static const uint64_t conditions_36757502_inputs[] = {
    6, 0, 2,
    0, 0, 0,
    8, 0, 3,
    3, 0, 1,
    1, 0, 0xffffffff,
    1, 0, 4,
};

#if defined ALL
// From the sketch switch_to_line.
NOINLINE uint64_t conditions_52800068(uint64_t x) {
  switch (x) {
  case 9223372036854775803: {
    return 0xfffffffffffffffcull;
  }
  case 9223372036854775804: {
    return 0xfffffffffffffffaull;
  }
  case 9223372036854775805: {
    return 0xfffffffffffffff8ull;
  }
  case 9223372036854775807: {
    return 0xfffffffffffffff6ull;
  }
  default: {
    return 1;
  }
  }
  return 0;
}
static const uint64_t conditions_52800068_inputs[] = {
    -8, 0, 0x7ffffffffffffffd,
    -10, 0, 0x7fffffffffffffff,
    1, 0, 0x7ffffffffffffffe,
    -4, 0, 0x7ffffffffffffffb,
    -6, 0, 0x7ffffffffffffffc,
    1, 0, 0x7ffffffffffffffa,
};
#endif

#if defined ALL
// From the sketch switch_to_line.
NOINLINE int32_t conditions_53580017(uint16_t x) {
  switch (x) {
  case 0: {
    return 11;
  }
  case 1: {
    return 13;
  }
  case 2: {
    return 16;
  }
  case 3: {
    return 19;
  }
  default: {
    return 1;
  }
  }
  return 0;
}
static const uint64_t conditions_53580017_inputs[] = {
    19, 0, 3,
    1, 0, 4,
    11, 0, 0,
    13, 0, 1,
    1, 0, 65535,
    16, 0, 2,
};
#endif

#if defined ALL
// From the sketch switch_to_line.
NOINLINE int8_t conditions_66535890(uint32_t x) {
  switch (x) {
  case 4294967294: {
    return (int8_t)0;
  }
  case 4294967295: {
    return (int8_t)-2;
  }
  case 0: {
    return (int8_t)-3;
  }
  case 1: {
    return (int8_t)-6;
  }
  default: {
    return 1;
  }
  }
  return 0;
}
static const uint64_t conditions_66535890_inputs[] = {
    0, 0, 0xfffffffe,
    -2, 0, 0xffffffff,
    -6, 0, 1,
    -3, 0, 0,
    1, 0, 0xfffffffd,
    1, 0, 2,
};
#endif

#if defined ALL
// From the sketch switch_to_line.
NOINLINE uint32_t conditions_67517259(uint32_t x) {
  switch (x) {
  case 2: {
    return 0xfffffffcu;
  }
  case 3: {
    return 0xffffffffu;
  }
  case 4: {
    return 2u;
  }
  case 5: {
    return 5u;
  }
  default: {
    return 0;
  }
  }
  return 0;
}
static const uint64_t conditions_67517259_inputs[] = {
    0xffffffff, 0, 3,
    0, 0, 6,
    2, 0, 4,
    0, 0, 1,
    5, 0, 5,
    0xfffffffc, 0, 2,
};
#endif

#if defined ALL
// From the sketch switch_to_table.
NOINLINE int16_t conditions_72197145(uint8_t x) {
  int16_t r = 9;
  switch (x) {
  case 100: {
    r = 3;
    break;
  }
  case 101: {
    r = 17;
    break;
  }
  case 102: {
    r = 90;
    break;
  }
  case 103: {
    r = 5;
    break;
  }
  case 105: {
    r = 44;
    break;
  }
  }
  return r;
}
static const uint64_t conditions_72197145_inputs[] = {
    3, 0, 100,
    44, 0, 105,
    5, 0, 103,
    17, 0, 101,
    90, 0, 102,
    9, 0, 99,
    9, 0, 106,
    9, 0, 104,
};
#endif

#if defined ALL
// From the sketch switch_to_table.
NOINLINE int16_t conditions_83433772(uint32_t x) {
  int16_t r = 9;
  switch (x) {
  case 2147483641: {
    r = 3;
    break;
  }
  case 2147483642: {
    r = -100;
    break;
  }
  case 2147483643: {
    r = 90;
    break;
  }
  case 2147483644: {
    r = 5;
    break;
  }
  case 2147483646: {
    r = 44;
    break;
  }
  }
  return r;
}
static const uint64_t conditions_83433772_inputs[] = {
    90, 0, 0x7ffffffb,
    5, 0, 0x7ffffffc,
    -100, 0, 0x7ffffffa,
    9, 0, 0x7fffffff,
    44, 0, 0x7ffffffe,
    3, 0, 0x7ffffff9,
    9, 0, 0x7ffffffd,
    9, 0, 0x7ffffff8,
};
#endif

#if defined ALL
// From the sketch switch_to_table.
NOINLINE int32_t conditions_87723299(int32_t x) {
  int32_t r = 9;
  switch (x) {
  case 2147483641: {
    r = -3;
    break;
  }
  case 2147483642: {
    r = 17;
    break;
  }
  case 2147483643: {
    r = 90;
    break;
  }
  case 2147483644: {
    r = 5;
    break;
  }
  case 2147483646: {
    r = 44;
    break;
  }
  }
  return r;
}
static const uint64_t conditions_87723299_inputs[] = {
    44, 0, 0x7ffffffe,
    -3, 0, 0x7ffffff9,
    5, 0, 0x7ffffffc,
    90, 0, 0x7ffffffb,
    17, 0, 0x7ffffffa,
    9, 0, 0x7fffffff,
    9, 0, 0x7ffffff8,
    9, 0, 0x7ffffffd,
};
#endif

#if defined ALL
// From the sketch symbolic_bounds.
NOINLINE int32_t conditions_35370640(uint64_t x, uint64_t y) {
  uint64_t t = y + 1;
  int32_t t2 = x <= t;
  if (t2) {
    uint64_t z = x + 1;
    int32_t t3 = z != y;
    if (t3)
      return HIDDEN(int32_t, "+r", 1);
    return 2;
  }
  return 3;
}
static const uint64_t conditions_35370640_inputs[] = {
    1, 0, 0, 2,
    1, 0, -1, -2,
    3, 0, 0x7fffffffffffffff, -1,
    1, 0, 2, 1,
    2, 0, 1, 2,
    1, 0, 0, 0,
    1, 0, 0x7fffffffffffffff, -2,
    3, 0, -2, 0x7fffffffffffffff,
    3, 0, 3, 1,
    3, 0, -2, 3,
    3, 0, -2, 2,
    1, 0, 3, 2,
};
#endif

#if defined ALL
// From the sketch symbolic_bounds.
NOINLINE int32_t conditions_74889130(uint32_t x, uint32_t y) {
  if (x == y) {
    uint32_t t = x + 1;
    uint32_t z = t;
    int32_t t2 = z <= y;
    if (t2)
      return HIDDEN(int32_t, "+r", 1);
    return 2;
  }
  return 3;
}
static const uint64_t conditions_74889130_inputs[] = {
    2, 0, 2, 2,
    2, 0, 0, 0,
    2, 0, 0x7fffffff, 0x7fffffff,
    3, 0, 0xffffffff, 1,
    3, 0, 3, 0xfffffffe,
    3, 0, 0xfffffffe, 3,
    3, 0, 1, 2,
    3, 0, 0, 0xffffffff,
    3, 0, 2, 1,
    3, 0, 0xfffffffe, 0x7fffffff,
    3, 0, 0, 2,
    3, 0, 0x7fffffff, 3,
};
#endif

#if defined ALL
// From the sketch symbolic_bounds.
NOINLINE int32_t conditions_78143909(uint32_t x, uint32_t y) {
  if (x != y) {
    uint32_t z = x - 1;
    if (z < y)
      return HIDDEN(int32_t, "+r", 1);
    return 2;
  }
  return 3;
}
static const uint64_t conditions_78143909_inputs[] = {
    1, 0, 3, 0xfffffffe,
    2, 0, 2, 1,
    1, 0, 1, 0xffffffff,
    2, 0, 0xffffffff, 0,
    2, 0, 0, 0xfffffffe,
    3, 0, 0x7fffffff, 0x7fffffff,
    2, 0, 0xfffffffe, 2,
    2, 0, 1, 0,
    3, 0, 3, 3,
    3, 0, 0, 0,
    1, 0, 0xfffffffe, 0xffffffff,
    1, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch symbolic_bounds.
NOINLINE int32_t conditions_94168168(int32_t x, int32_t y) {
  if (x != y) {
    int32_t z = x + 1;
    if (z > y + 1)
      return HIDDEN(int32_t, "+r", 1);
    return 2;
  }
  return 3;
}
static const uint64_t conditions_94168168_inputs[] = {
    1, 0, 2, -2,
    2, 0, 0, 1,
    2, 0, -2, 2,
    1, 0, 1, 0,
    1, 0, 3, -1,
    3, 0, 0x7fffffff, 0x7fffffff,
    2, 0, -1, 1,
    2, 0, 0, 3,
    1, 0, 0, -1,
    2, 0, 2, 3,
    3, 0, -2, -2,
    1, 0, 2, 0,
};
#endif

// From the sketch test_decided_by_path.
NOINLINE uint32_t conditions_29227701(uint32_t x, uint32_t y, int32_t c) {
  uint32_t v = x;
  int32_t t = x > 1;
  if (t) {
    v = 0;
    uint32_t t2 = g_u32 + 3;
    g_u32 = t2;
  }
  if (v <= 0)
    g_u32 *= 5;
  return v;
}
static const uint64_t conditions_29227701_inputs[] = {
    0xe405e6efb4e754ba, 3, 0xffffffff, 2, 0,
    0xd2479ea40f5aff17, 115, 2, 0xffffffff, 0,
    0xfc3ec43c8000001f, 110, 1, 1, 1,
    0xd608da678f5aff17, 86, 5, 0xffffffff, 1,
    0xe125d2806fcc447e, 98, 5, 1, 0,
    0x10ef42244addec48, 12, 0, 0xffffffff, 1,
    0xc80bcddf69cea974, 101, 2, 5, 0,
    0xac11b4cf1eb5fe2e, 23, 0xffffffff, 1, 1,
    0xe405e6efb4e754ba, 231, 5, 0, 1,
    0xd608da678f5aff17, 91, 0xffffffff, 0, 1,
    0xd2479ea40f5aff17, 14, 0xffffffff, 0xffffffff, 1,
    31, 172, 1, 0, 0,
};
static const uint64_t conditions_29227701_palette[] = {0x920d1a93, 3, 0x80000000, 0xc1e40b18, 2, 0x67427a65, 0, 0x80000000};
static const struct Array conditions_29227701_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch test_inside_joined_tests.
NOINLINE int32_t conditions_14807505(double x, double y, double z) {
  int32_t t = x == 2;
  bool a = t;
  bool b = z > 1;
  int32_t t2 = a | b;
  bool inner = t2;
  bool c = x == 2;
  if (inner != 0) {
    if (!c)
      return HIDDEN(int32_t, "+r", 3);
  }
  return 4;
}
static const uint64_t conditions_14807505_inputs[] = {
    4, 0, 3, 2, 3,
    4, 0, 1, 2, 1,
    4, 0, 2, 3, 2,
    4, 0, 3, 3, 1,
    4, 0, 3, 3, 3,
    4, 0, 3, 2, 2,
    4, 0, 2, 1, 3,
    4, 0, 3, 3, 2,
    4, 0, 2, 2, 2,
    4, 0, 1, 3, 2,
};
#endif

#if defined ALL
// From the sketch test_inside_joined_tests.
NOINLINE int32_t conditions_61242219(uint64_t x, uint64_t y, uint64_t z) {
  bool a = x > y;
  bool b = x <= z;
  int32_t t = a | b;
  bool inner = t;
  bool c = x > y;
  if (inner != 0) {
    if (c)
      return HIDDEN(int32_t, "+r", 3);
  }
  return 4;
}
static const uint64_t conditions_61242219_inputs[] = {
    3, 0, 2, 1, 2,
    4, 0, 3, 3, 1,
    4, 0, 1, 2, 3,
    4, 0, 1, 3, 2,
    3, 0, 3, 1, 2,
    4, 0, 1, 1, 1,
    4, 0, 2, 2, 3,
    3, 0, 3, 2, 3,
    4, 0, 1, 2, 1,
    3, 0, 3, 2, 2,
    4, 0, 3, 3, 2,
    4, 0, 3, 3, 3,
};
#endif

// From the sketch tests_to_switch.
NOINLINE int32_t conditions_15935918(uint32_t x, uint32_t y) {
  if (x == 1 || x == 8) {
    g_u32 += 3;
  } else {
    if (x >= 2 && x <= 3) {
      g_u32 ^= 5;
    } else {
      if (x == 4) {
        g_u32 *= 7;
      } else {
        if (x == 5) {
          g_u32 >>= 1;
        } else {
          if (x == 6) {
            g_u32 = ~g_u32;
          } else {
            if (x == 8) {
              g_u32 -= 9;
            } else {
              if (x == 10)
                g_u32 <<= 2;
            }
          }
        }
      }
    }
  }
  return 0;
}
static const uint64_t conditions_15935918_inputs[] = {
    0x7807151fa5e265ac, 209, 10, 4,
    0x1633606a84149683, 68, 0, 5,
    0xf202f377da73aa5d, 233, 3, 5,
    0x4207ac379e5fee25, 22, 1, 5,
    0xfc3ec43c80000000, 43, 4, 5,
    0x860421a7cb6ebb4f, 52, 5, 4,
    0x28025c5fe1f621e4, 113, 8, 5,
    0xf60df91d060fb362, 0, 2, 5,
    0x354c2fd75618519d, 54, 7, 5,
    0x184990f6836de104, 20, 6, 5,
    0xe810ec94e0835dbf, 0, 9, 4,
    0xbc038a8fd2f132d6, 167, 2, 4,
};
static const uint64_t conditions_15935918_palette[] = {6, 0x80000000, 6, 0x624fcfdb, 6, 9, 0x80000000, 1};
static const struct Array conditions_15935918_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};

#if defined ALL
// From the sketch tests_to_switch.
NOINLINE int32_t conditions_32625464(uint32_t x, uint32_t y) {
  if (x == 1) {
    g_u32 += 3;
  } else {
    if (x >= 2 && x <= 3) {
      g_u32 ^= 5;
    } else {
      g_u32 += 100;
      if (x == 4) {
        g_u32 *= 7;
      } else {
        if (x == 5) {
          g_u32 >>= 1;
        } else {
          if (x == 6) {
            g_u32 = ~g_u32;
          } else {
            if (x == 8) {
              g_u32 -= 9;
            } else {
              if (x == 10)
                g_u32 <<= 2;
            }
          }
        }
      }
    }
  }
  return 0;
}
static const uint64_t conditions_32625464_inputs[] = {
    0xa0ec157444253d10, 65, 10, 4,
    0xfe6e65c7951de5c7, 68, 0, 5,
    0x55dbe9c7f7412adc, 43, 4, 5,
    0xf60df91d060fb362, 0, 2, 5,
    0xfa21a45653f362f1, 52, 5, 4,
    0x7807151fa5e265ac, 229, 1, 4,
    0x98364c9d4d1d0b7c, 113, 8, 5,
    0x300e8b99726491c0, 20, 6, 5,
    0x1d8735346721a0e1, 54, 7, 5,
    0xd04bf1f1f18cad03, 0, 9, 4,
    0xf202f377da73aa5d, 233, 3, 5,
    0xbc038a8fd2f132d6, 167, 2, 4,
};
static const uint64_t conditions_32625464_palette[] = {7, 0x80000000, 4, 0x624fcfdb, 8, 9, 0x80000000, 1};
static const struct Array conditions_32625464_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch tests_to_switch.
NOINLINE int32_t conditions_41067319(uint32_t x, uint32_t y) {
  if (x == 1) {
    g_u32 += 3;
  } else {
    if (x >= 2 && x <= 3) {
      g_u32 ^= 5;
    } else {
      if (x == 4) {
        g_u32 *= 7;
      } else {
        if (x == 5) {
          g_u32 >>= 1;
        } else {
          if (x == 6) {
            g_u32 = ~g_u32;
          } else {
            if (x == 8) {
              g_u32 -= 9;
            } else {
              if (x == 10)
                g_u32 <<= 2;
            }
          }
        }
      }
    }
  }
  return 0;
}
static const uint64_t conditions_41067319_inputs[] = {
    0x7807151fa5e265ac, 209, 10, 4,
    0x1633606a84149683, 68, 0, 5,
    0xf202f377da73aa5d, 233, 3, 5,
    0xfc3ec43c80000000, 43, 4, 5,
    0x4207ac379e5fee25, 22, 1, 5,
    0xa878cfb93c13bc38, 113, 8, 5,
    0x860421a7cb6ebb4f, 52, 5, 4,
    0xf60df91d060fb362, 0, 2, 5,
    0x184990f6836de104, 20, 6, 5,
    0x354c2fd75618519d, 54, 7, 5,
    0xe810ec94e0835dbf, 0, 9, 4,
    0, 128, 8, 4,
};
static const uint64_t conditions_41067319_palette[] = {8, 0x80000000, 5, 0x624fcfdb, 8, 9, 0x80000000, 1};
static const struct Array conditions_41067319_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch tests_to_switch.
NOINLINE int32_t conditions_48544386(uint32_t x, uint32_t y) {
  if (x == 1) {
    g_u32 += 3;
  } else {
    if (x >= 2 && x <= 3) {
      g_u32 ^= 5;
    } else {
      x++;
      if (x == 4) {
        g_u32 *= 7;
      } else {
        if (x == 5) {
          g_u32 >>= 1;
        } else {
          if (x == 6) {
            g_u32 = ~g_u32;
          } else {
            if (x == 8) {
              g_u32 -= 9;
            } else {
              if (x == 10)
                g_u32 <<= 2;
            }
          }
        }
      }
    }
  }
  return 0;
}
static const uint64_t conditions_48544386_inputs[] = {
    0xaf48a161820d76fc, 0, 9, 4,
    0x1633606a84149683, 68, 0, 5,
    0xfe1f621e40000000, 43, 4, 5,
    0xbc038a8fd2f132d6, 167, 2, 4,
    0x4207ac379e5fee25, 22, 1, 5,
    0x1b46dfff99ae855c, 54, 7, 5,
    0x2e7cf16107827787, 143, 5, 5,
    0x3c79fde92d0ecd2a, 3, 3, 5,
    0xca009717f87d8879, 113, 8, 5,
    0x1633606a84149683, 20, 6, 5,
    0x587416f978277870, 52, 5, 4,
    0x5e01c547e978996b, 209, 10, 4,
};
static const uint64_t conditions_48544386_palette[] = {8, 0x80000000, 5, 0x624fcfdb, 8, 9, 0x80000000, 1};
static const struct Array conditions_48544386_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch tests_to_switch.
NOINLINE int32_t conditions_54865037(uint32_t x, uint32_t y) {
  if (x >= 1 && x <= 3) {
    g_u32 += 3;
  } else {
    if (x >= 2 && x <= 3) {
      g_u32 ^= 5;
    } else {
      if (x == 4) {
        g_u32 *= 7;
      } else {
        if (x == 5) {
          g_u32 >>= 1;
        } else {
          if (x == 6) {
            g_u32 = ~g_u32;
          } else {
            if (x == 8) {
              g_u32 -= 9;
            } else {
              if (x == 10)
                g_u32 <<= 2;
            }
          }
        }
      }
    }
  }
  return 0;
}
static const uint64_t conditions_54865037_inputs[] = {
    0x7807151fa5e265ac, 209, 10, 4,
    0x1633606a84149683, 68, 0, 5,
    0x4207ac379e5fee25, 22, 1, 5,
    0xfc3ec43c80000000, 43, 4, 5,
    0, 143, 5, 5,
    0xa878cfb93c13bc38, 113, 8, 5,
    0xbc038a8fd2f132d6, 167, 2, 4,
    0x184990f6836de104, 20, 6, 5,
    0x354c2fd75618519d, 54, 7, 5,
    0x94012e2ff0fb10f2, 3, 3, 5,
    0xe810ec94e0835dbf, 0, 9, 4,
    0x4612b1dcc9fbf72a, 0, 2, 5,
};
static const uint64_t conditions_54865037_palette[] = {8, 0x80000000, 5, 0x624fcfdb, 8, 9, 0x80000000, 1};
static const struct Array conditions_54865037_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch tests_to_switch.
NOINLINE int32_t conditions_584162(uint32_t x, uint32_t y) {
  if (x == 1) {
    g_u32 += 3;
  } else {
    if (x >= 2 && x <= 3) {
      g_u32 ^= 5;
    } else {
      if (x == 4) {
        g_u32 *= 7;
      } else {
        if (x == 5) {
          g_u32 >>= 1;
        } else {
          if (x >= 3 && x <= 7) {
            g_u32 = ~g_u32;
          } else {
            if (x == 8) {
              g_u32 -= 9;
            } else {
              if (x == 10)
                g_u32 <<= 2;
            }
          }
        }
      }
    }
  }
  return 0;
}
static const uint64_t conditions_584162_inputs[] = {
    0x7807151fa5e265ac, 209, 10, 4,
    0x1633606a84149683, 68, 0, 5,
    0xf202f377da73aa5d, 233, 3, 5,
    0xfc3ec43c80000000, 43, 4, 5,
    0xa878cfb93c13bc38, 113, 8, 5,
    0x4207ac379e5fee25, 22, 1, 5,
    0x860421a7cb6ebb4f, 52, 5, 4,
    0xf60df91d060fb362, 0, 2, 5,
    0x184990f6836de104, 20, 6, 5,
    0xe810ec94e0835dbf, 0, 9, 4,
    0, 128, 8, 4,
    0xbc038a8fd2f132d6, 167, 2, 4,
};
static const uint64_t conditions_584162_palette[] = {9, 0x80000000, 4, 0x624fcfdb, 8, 9, 0x80000000, 1};
static const struct Array conditions_584162_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch tests_to_switch.
NOINLINE int32_t conditions_62403348(uint32_t x, uint32_t y) {
  if (x == 1) {
    g_u32 += 3;
  } else {
    if (x >= 2 && x <= 3) {
      g_u32 ^= 5;
    } else {
      if (y == 4) {
        g_u32 *= 7;
      } else {
        if (x == 5) {
          g_u32 >>= 1;
        } else {
          if (x == 6) {
            g_u32 = ~g_u32;
          } else {
            if (x == 8) {
              g_u32 -= 9;
            } else {
              if (x == 10)
                g_u32 <<= 2;
            }
          }
        }
      }
    }
  }
  return 0;
}
static const uint64_t conditions_62403348_inputs[] = {
    0xa878cfb93c13bc38, 113, 8, 5,
    0x1633606a84149683, 68, 0, 5,
    0xda3df8d4eb7cf9a1, 52, 5, 4,
    0xf60df91d060fb362, 0, 2, 5,
    0x4207ac379e5fee25, 22, 1, 5,
    0xfc3ec43c80000000, 43, 4, 5,
    0, 143, 5, 5,
    0x184990f6836de104, 20, 6, 5,
    0xec75452969228962, 153, 9, 4,
    0xf202f377da73aa5d, 233, 3, 5,
    0x354c2fd75618519d, 54, 7, 5,
    0, 65, 10, 4,
};
static const uint64_t conditions_62403348_palette[] = {8, 0x80000000, 5, 0x624fcfdb, 8, 9, 0x80000000, 1};
static const struct Array conditions_62403348_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch three_way_order.
NOINLINE int32_t conditions_12888490(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x <= 5;
  if (t) {
    r = 0;
  } else {
    int32_t t2 = x > 5;
    if (t2) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_12888490_inputs[] = {
    0, 0, 8, 5,
    1, 0, 5, 5,
    0, 0, 6, 5,
    1, 0, 4, 5,
    1, 0, 2, 5,
    0, 0, 7, 5,
    1, 0, 3, 5,
};
#endif

#if defined ALL
// From the sketch three_way_order.
NOINLINE int32_t conditions_22180261(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x == 5;
  if (t) {
    r = 0;
  } else {
    int32_t t2 = x > 4;
    if (t2) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_22180261_inputs[] = {
    0, 0, 8, 5,
    1, 0, 3, 5,
    1, 0, 5, 5,
    1, 0, 4, 5,
    1, 0, 2, 5,
    0, 0, 6, 5,
    0, 0, 7, 5,
};
#endif

#if defined ALL
// From the sketch three_way_order.
NOINLINE int32_t conditions_34956524(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x == 5;
  if (t) {
    r = 0;
  } else {
    int32_t t2 = x > 5;
    if (t2) {
      r = 1;
    } else {
      r = 2;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_34956524_inputs[] = {
    0, 0, 4, 5,
    0, 0, 7, 5,
    1, 0, 5, 5,
    0, 0, 3, 5,
    0, 0, 6, 5,
    0, 0, 2, 5,
    0, 0, 8, 5,
};
#endif

#if defined ALL
// From the sketch three_way_order.
NOINLINE int32_t conditions_39000883(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x == 5;
  if (t) {
    r = 0;
  } else {
    int32_t t2 = x > 6;
    if (t2) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_39000883_inputs[] = {
    0, 0, 8, 5,
    1, 0, 3, 5,
    1, 0, 5, 5,
    1, 0, 6, 5,
    1, 0, 4, 5,
    0, 0, 7, 5,
    1, 0, 2, 5,
};
#endif

// From the sketch three_way_order.
NOINLINE int32_t conditions_55018121(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x == 5;
  if (t) {
    r = 1;
  } else {
    int32_t t2 = x > 5;
    if (t2) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_55018121_inputs[] = {
    0, 0, 8, 5,
    1, 0, 3, 5,
    0, 0, 5, 5,
    1, 0, 4, 5,
    0, 0, 6, 5,
    1, 0, 2, 5,
    0, 0, 7, 5,
};

#if defined ALL
// From the sketch three_way_order.
NOINLINE int32_t conditions_63410448(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x == 5;
  if (t) {
    r = 0;
  } else {
    int32_t t2 = x > 5;
    if (t2) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_63410448_inputs[] = {
    0, 0, 8, 5,
    1, 0, 3, 5,
    1, 0, 5, 5,
    1, 0, 4, 5,
    0, 0, 6, 5,
    1, 0, 2, 5,
    0, 0, 7, 5,
};
#endif

// From the sketch three_way_order.
NOINLINE int32_t conditions_65303686(int32_t x, int32_t y) {
  int32_t r;
  if (x == 5) {
    r = 0;
  } else {
    if (x > 5) {
      r = -1;
    } else {
      r = 1;
    }
  }
  int32_t t = r <= 1;
  return t;
}
static const uint64_t conditions_65303686_inputs[] = {
    1, 0, 6, 5,
    1, 0, 3, 5,
    1, 0, 5, 5,
    1, 0, 4, 5,
    1, 0, 8, 5,
    1, 0, 2, 5,
    1, 0, 7, 5,
};

#if defined ALL
// From the sketch three_way_order.
NOINLINE int32_t conditions_8120074(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x == 5;
  if (t) {
    r = 2;
  } else {
    int32_t t2 = x > 5;
    if (t2) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_8120074_inputs[] = {
    0, 0, 8, 5,
    1, 0, 3, 5,
    0, 0, 5, 5,
    1, 0, 4, 5,
    0, 0, 6, 5,
    1, 0, 2, 5,
    0, 0, 7, 5,
};
#endif

#if defined ALL
// From the sketch three_way_order.
NOINLINE int32_t conditions_86895866(int32_t x, int32_t y) {
  int32_t r;
  int32_t t = x == 5;
  if (t) {
    r = 0;
  } else {
    int32_t t2 = x > 5;
    if (t2) {
      r = 1;
    } else {
      r = 1;
    }
  }
  return r <= 0;
}
static const uint64_t conditions_86895866_inputs[] = {
    0, 0, 4, 5,
    1, 0, 5, 5,
    0, 0, 7, 5,
    0, 0, 3, 5,
    0, 0, 6, 5,
    0, 0, 2, 5,
    0, 0, 8, 5,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_13668496(double x, double y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    int32_t t = x < y;
    if (t) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r <= 0;
}
static double conditions_13668496_argument0[] = {-1.0, 0.0, -0.0, (double)INFINITY, 0x1fffffe0000001p75, (double)NAN, -0.0, 0.0, 0.0, 0x1fffffe0000001p75, 0x1fffffffffffffp-53, -2.5};
static double conditions_13668496_argument1[] = {1.0, -0x10000000000001p-53, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0.0, 0x1fffffffffffffp-39, -0x1p-1074, -0.5};
static const uint64_t conditions_13668496_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_13668737(double x, double y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    int32_t t = x < y;
    if (t) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r >= 0;
}
static double conditions_13668737_argument0[] = {-1.0, 0.0, -0.0, (double)INFINITY, 0x1fffffe0000001p75, (double)NAN, -0.0, 0.0, 0.0, 0x1fffffe0000001p75, 0x1fffffffffffffp-53, -2.5};
static double conditions_13668737_argument1[] = {1.0, -0x10000000000001p-53, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0.0, 0x1fffffffffffffp-39, -0x1p-1074, -0.5};
static const uint64_t conditions_13668737_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_22583320(double x, double y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    int32_t t = x > y;
    if (t) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r > 0;
}
static double conditions_22583320_argument0[] = {-1.0, 0.0, -0.0, (double)INFINITY, 0x1fffffe0000001p75, (double)NAN, -0.0, 0.0, 0.0, 0x1fffffe0000001p75, 0x1fffffffffffffp-53, -2.5};
static double conditions_22583320_argument1[] = {1.0, -0x10000000000001p-53, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0.0, 0x1fffffffffffffp-39, -0x1p-1074, -0.5};
static const uint64_t conditions_22583320_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    1, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_3879503(double x, double y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    int32_t t = x < y;
    if (t) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r < 0;
}
static double conditions_3879503_argument0[] = {-1.0, 0.0, -0.0, (double)INFINITY, 0x1fffffe0000001p75, (double)NAN, -0.0, 0.0, 0.0, 0x1fffffe0000001p75, 0x1fffffffffffffp-53, -2.5};
static double conditions_3879503_argument1[] = {1.0, -0x10000000000001p-53, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0.0, 0x1fffffffffffffp-39, -0x1p-1074, -0.5};
static const uint64_t conditions_3879503_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_60496034(double x, double y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    int32_t t = x < y;
    if (t) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r > 0;
}
static double conditions_60496034_argument0[] = {-1.0, 0.0, -0.0, (double)INFINITY, 0x1fffffe0000001p75, (double)NAN, -0.0, 0.0, 0.0, 0x1fffffe0000001p75, 0x1fffffffffffffp-53, -2.5};
static double conditions_60496034_argument1[] = {1.0, -0x10000000000001p-53, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0.0, 0x1fffffffffffffp-39, -0x1p-1074, -0.5};
static const uint64_t conditions_60496034_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_63531949(double x, double y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    int32_t t = x >= y;
    if (t) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r > 0;
}
static double conditions_63531949_argument0[] = {-1.0, 0.0, -0.0, (double)INFINITY, 0x1fffffe0000001p75, (double)NAN, -0.0, 0.0, 0.0, 0x1fffffe0000001p75, 0x1fffffffffffffp-53, -2.5};
static double conditions_63531949_argument1[] = {1.0, -0x10000000000001p-53, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0.0, 0x1fffffffffffffp-39, -0x1p-1074, -0.5};
static const uint64_t conditions_63531949_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    1, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    0, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_86086203(double x, double y) {
  int32_t r;
  if (x == y) {
    r = 0;
  } else {
    int32_t t = x <= y;
    if (t) {
      r = 1;
    } else {
      r = -1;
    }
  }
  return r > 0;
}
static double conditions_86086203_argument0[] = {-1.0, 0.0, -0.0, (double)INFINITY, 0x1fffffe0000001p75, (double)NAN, -0.0, 0.0, 0.0, 0x1fffffe0000001p75, 0x1fffffffffffffp-53, -2.5};
static double conditions_86086203_argument1[] = {1.0, -0x10000000000001p-53, -0.0, (double)INFINITY, (double)-INFINITY, (double)NAN, 0.0, -0.0, 0.0, 0x1fffffffffffffp-39, -0x1p-1074, -0.5};
static const uint64_t conditions_86086203_inputs[] = {
    1, 0, 0, 0,
    0, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    0, 0, 4, 4,
    0, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    0, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch three_way_order_of_reals.
NOINLINE int32_t conditions_92167476(float x, float y) {
  int32_t r;
  int32_t t = x == y;
  if (t) {
    r = 0;
  } else {
    int32_t t2 = x < y;
    if (t2) {
      r = -1;
    } else {
      r = 1;
    }
  }
  return r > 0;
}
static float conditions_92167476_argument0[] = {-0xc00001p-23f, 1.5f, 0.0f, -0.0f, NAN, INFINITY, 3.0f, 0.0f, 0.0f, -0xffffffp-24f, 1.0f, -1.5f};
static float conditions_92167476_argument1[] = {0xc00001p-23f, -1.0f, 0.0f, -0.0f, INFINITY, -INFINITY, 3.0f, -0.0f, NAN, 3.0f, 0xffffffp-16f, -0xffffffp103f};
static const uint64_t conditions_92167476_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 1,
    0, 0, 2, 2,
    0, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    0, 0, 6, 6,
    0, 0, 7, 7,
    1, 0, 8, 8,
    0, 0, 9, 9,
    0, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_11707833(int32_t x, int32_t y) {
  int32_t t = x & 3;
  int32_t a = t;
  int32_t b = y & 1;
  return a == b;
}
static const uint64_t conditions_11707833_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    0, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 0x7ffffffe, 0,
    1, 0, 1, -1,
    0, 0, 0, 7,
    0, 0, 3, 0x7fffffff,
    0, 0, 0xffffffff80000000, 1,
    0, 0, 0xffffffffd31ccf4e, -8,
    0, 0, 0x7fffffff, 2,
    1, 0, 0, 0,
    1, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_11893671(int32_t x, int32_t y) {
  int32_t t = x & 1;
  int32_t a = t;
  int32_t b = y > 4;
  return a == b;
}
static const uint64_t conditions_11893671_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    0, 0, -2, 5,
    1, 0, 0x7ffffffe, 0xffffffff80000000,
    0, 0, 5, 0,
    0, 0, 0, 0x7fffffff,
    0, 0, 1, -1,
    0, 0, 0x7fffffff, 1,
    0, 0, -1, 3,
    1, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
    0, 0, 0xffffffff80000000, 5,
    0, 0, 0xffffffff8d2b424d, -4,
    1, 0, 0, 3,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_17511962(int32_t x, int32_t y) {
  int32_t t = x % 2;
  int32_t a = t;
  int32_t b = y & 1;
  return a == b;
}
static const uint64_t conditions_17511962_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    1, 0, 1, -1,
    0, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
    0, 0, 5, 0,
    0, 0, -1, 0x7fffffff,
    1, 0, 0x7ffffffe, 0xffffffff80000000,
    0, 0, 0, 3,
    0, 0, 0xffffffff80000000, 1,
    1, 0, 0xffffffffd31ccf4e, -4,
    0, 0, 0x7fffffff, 2,
    1, 0, 0, 0,
    1, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_30269856(int32_t x, int32_t y) {
  int32_t t = x & 1;
  int32_t a = t;
  int32_t b = y % 2;
  return a == b;
}
static const uint64_t conditions_30269856_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    0, 0, 0, 1,
    0, 0, 1, -1,
    1, 0, 0x7ffffffe, 0xffffffff80000000,
    0, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
    0, 0, 0xffffffff80000000, 3,
    0, 0, 5, 0,
    1, 0, 0x7fffffff, 0x7fffffff,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 0xffffffff8d2b424d, -2,
    1, 0, 1, 1,
    0, 0, -2, 3,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_39298993(int32_t x, int32_t y) {
  int32_t t = x & 1;
  int32_t a = t;
  int32_t b = y % 3;
  return a == b;
}
static const uint64_t conditions_39298993_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    1, 0, 0xffffffffd31ccf4e, -9,
    0, 0, 1, -1,
    0, 0, 0x7ffffffe, 0xffffffff80000000,
    0, 0, 0, 1,
    0, 0, 5, 0,
    0, 0, 4, 5,
    1, 0, 0x7fffffff, 0x7fffffff,
    0, 0, 0xffffffff80000000, -1,
    0, 0, -1, 0xffffffff80000000,
    0, 0, -9, -10,
    0, 0, 0, 2,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_45765772(int32_t x, int32_t y) {
  int32_t t = x >> 31;
  int32_t a = t;
  int32_t b = y & 1;
  return a == b;
}
static const uint64_t conditions_45765772_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    0, 0, 1, -1,
    1, 0, 0, 0,
    0, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 0x7fffffff,
    0, 0, 4, 5,
    1, 0, 5, 0xffffffff80000002,
    0, 0, 1, 1,
    1, 0, 0x7fffffff, 16,
    0, 0, -2, 2,
    0, 0, 0xffffffff80000000, 2,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_6369268(int32_t x, int32_t y) {
  int32_t t = x & 1;
  int32_t a = t;
  int32_t b = y & 1;
  return a == b;
}
static const uint64_t conditions_6369268_inputs[] = {
    1, 0, 0xffffffff8d2b424e, 2,
    1, 0, 5, 1,
    0, 0, 0xffffffff80000000, 0xffffffff8d2b424d,
    0, 0, 1, 0xffffffff80000000,
    0, 0, 0, -1,
    0, 0, 4, 5,
    1, 0, 0xffffffff8d2b424d, 0x7fffffff,
    1, 0, 0xffffffffd31ccf4e, 0,
    1, 0, 0x7fffffff, -1,
    1, 0, 2, -2,
    0, 0, -1, 2,
    0, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_73712610(int32_t x, int32_t y) {
  int32_t t = x & 1;
  int32_t a = t;
  int32_t b = y & 1;
  return a == 1;
}
static const uint64_t conditions_73712610_inputs[] = {
    0, 0, 0xffffffff8d2b424e, 2,
    1, 0, 5, 1,
    0, 0, 2, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 0xffffffff8d2b424d,
    1, 0, 1, 3,
    0, 0, 0, -1,
    1, 0, 0xffffffff8d2b424d, 0x7fffffff,
    0, 0, 0xffffffffd31ccf4e, 0,
    1, 0, 0x7fffffff, -1,
    0, 0, 2, -2,
    1, 0, 1, 2,
    0, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_79468532(int32_t x, int32_t y) {
  int32_t t = x & 1;
  int32_t a = t;
  int32_t b = y & 1;
  return a == 0;
}
static const uint64_t conditions_79468532_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    1, 0, 0, -1,
    1, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
    0, 0, 1, 1,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 5, 0,
    1, 0, 4, 5,
    0, 0, 0x7fffffff, 0xffffffff80000002,
    1, 0, 0xffffffff80000000, 1,
    1, 0, 0, 0x7fffffff,
    0, 0, 1, -1,
    1, 0, -2, 1,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE int32_t conditions_86633816(int32_t x, int32_t y) {
  int32_t t = x & 1;
  int32_t a = t;
  int32_t b = y & 1;
  return a == 2;
}
static const uint64_t conditions_86633816_inputs[] = {
    0, 0, 0xffffffff8d2b424d, 2,
    0, 0, 0, 1,
    0, 0, 1, -1,
    0, 0, 0xfffffffffb4acd3c, 0xfffffffffb4acd3d,
    0, 0, -1, 0xffffffff80000000,
    0, 0, 0xffffffff80000000, 3,
    0, 0, 5, 0,
    0, 0, 2, 0x7fffffff,
    0, 0, 0x7fffffff, 0xffffffff80000002,
    0, 0, 1, 1,
    0, 0, -2, 3,
    0, 0, 0xffffffff8d2b424d, -2,
};
#endif

#if defined ALL
// From the sketch truths_compared.
NOINLINE uint32_t conditions_93755541(uint64_t x, uint64_t y) {
  uint64_t a = x & 1;
  uint64_t t = y & 1;
  uint64_t b = t;
  int32_t t2 = a == b;
  return t2;
}
static const uint64_t conditions_93755541_inputs[] = {
    0, 0, -2, 3,
    0, 0, 3, 4,
    1, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 0, 2, 1,
    0, 0, 1, -12,
    0, 0, 0, -1,
    0, 0, 0xbce3a4987b58850b, 0,
    0, 0, 2, 0x9351ecd9a1fe2b35,
    0, 0, -1, 0x3c031689104aea2c,
    1, 0, 0x8000000000000000, 0,
    1, 0, 0xbce3a4987b58850a, 0,
    1, 0, -3, 3,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_bounds_meet.
NOINLINE int32_t conditions_10435046(float x, float y) {
  if (x <= 2) {
    g_u32 += 3;
    if (x >= 1)
      g_u32 *= 5;
  }
  return 0;
}
static float conditions_10435046_argument0[] = {1.0f, 2.0f, -0x1p-149f, NAN, 0.0f, -128.0f, -0.0f, INFINITY, -INFINITY, -0.5f, -1.5f, -2.5f};
static float conditions_10435046_argument1[] = {-0.0f, 65536.0f, 0x1p-25f, -INFINITY, NAN, 1.0f, 0x1p-25f, -0.0f, -1.5f, 0x1p63f, 128.0f, 0.0f};
static const uint64_t conditions_10435046_inputs[] = {
    0xd608da678f5aff17, 93, 0, 0,
    0xe405e6efb4e754ba, 193, 1, 1,
    0xf202f377da73aa5d, 221, 2, 2,
    0x94012e2ff0fb10f2, 221, 3, 3,
    0x340a9faf78d39882, 118, 4, 4,
    0xbc038a8fd2f132d6, 159, 5, 5,
    0xf202f377da73aa5d, 221, 6, 6,
    0, 93, 7, 7,
    0xa137a17082e9799, 166, 8, 8,
    0x340a9faf78d39882, 118, 9, 9,
    0xf1ca56e15e81391e, 80, 10, 10,
    0x260d9327534742df, 88, 11, 11,
};
static const uint64_t conditions_10435046_palette[] = {-1, 0, 0x65574116, 0x4b92ed2c, -1, 0x6546368b, 0x491bbd1e, -1};
static const struct Array conditions_10435046_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_bounds_meet.
NOINLINE int32_t conditions_25152489(float x, float y) {
  if (x <= 2) {
    g_u32 += 3;
    if (x >= 2)
      g_u32 *= 5;
  }
  return 0;
}
static float conditions_25152489_argument0[] = {2.0f, -0.0f, 0xec1a89p-26f, -0x1p-149f, NAN, 0.0f, INFINITY, -INFINITY, 1.0f, 5.0f, 0xffffffp-24f, -2.0f};
static float conditions_25152489_argument1[] = {2.0f, -0.0f, 8388608.0f, -INFINITY, -INFINITY, 0.0f, 0xcccccdp-26f, 1.0f, -0x1p-149f, 128.0f, 0xcccccdp-26f, -2.0f};
static const uint64_t conditions_25152489_inputs[] = {
    0xec68193ccc628396, 132, 0, 0,
    0x5e01c547e978996b, 116, 1, 1,
    0x4759e7ca9513bad0, 228, 2, 2,
    0xf202f377da73aa5d, 149, 3, 3,
    0xe9582282ab9b2165, 228, 4, 4,
    0x28025c5fe1f621e4, 95, 5, 5,
    0, 116, 6, 6,
    0x5e01c547e978996b, 83, 7, 7,
    0xf202f377da73aa5d, 149, 8, 8,
    0x94012e2ff0fb10f2, 235, 9, 9,
    0x5e01c547e978996b, 116, 10, 10,
    0xde278b4608dab7ab, 32, 11, 11,
};
static const uint64_t conditions_25152489_palette[] = {2, 0xffffffff, 5, 0, 63, 64, 64, 2};
static const struct Array conditions_25152489_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_bounds_meet.
NOINLINE int32_t conditions_44315519(uint32_t x, uint32_t y) {
  if (x >= y) {
    uint32_t t = g_u32 + 3;
    g_u32 = t;
    if (x <= y)
      g_u32 *= 5;
  }
  return 0;
}
static const uint64_t conditions_44315519_inputs[] = {
    0xa52133e1a047379a, 194, 0, 0,
    0x305c96c1dd0da919, 151, 0x7fffffff, 0x7fffffff,
    0x5e01c547e978996b, 100, 96, 7,
    0, 80, 0xffffffe4, 0x8000005f,
    0xd608da678f5aff17, 190, 0x80000000, 0xfffffffe,
    0x5e01c547e978996b, 131, 0xffffffff, 0xfffffffe,
    0x9e14a846f929a88b, 10, 3, 0xffffffff,
    0x5e01c547e978996b, 225, 0, 96,
    0x94012e2ff0fb10f2, 231, 96, 29,
    0x79a62e59b36d1565, 234, 1, 33,
    0x6b9109a2929c5505, 218, 0xfffffffd, 0,
    0xf202f377da73aa5d, 238, 5, 0x80000000,
};
static const uint64_t conditions_44315519_palette[] = {95, 0xfffffffe, 3, 95, 0xab27a5ea, -3, 0, 29};
static const struct Array conditions_44315519_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_bounds_meet.
NOINLINE int32_t conditions_45497712(float x, float y) {
  if (x <= 2) {
    g_u32 += 3;
    if (x > 2)
      g_u32 *= 5;
  }
  return 0;
}
static float conditions_45497712_argument0[] = {1.0f, -2.0f, -0.0f, -INFINITY, NAN, 0.0f, INFINITY, 5.0f, 0xec1a89p-26f, 0xffffffp-24f, -2.0f, 2.0f};
static float conditions_45497712_argument1[] = {-0x1p-149f, 0x9fffffp-21f, 8388608.0f, 1.0f, -INFINITY, 0.0f, 0xcccccdp-26f, 128.0f, 8388608.0f, 0xcccccdp-26f, -2.0f, 2.0f};
static const uint64_t conditions_45497712_inputs[] = {
    0xf202f377da73aa5d, 149, 0, 0,
    0x5004b8bfc3ec43c8, 187, 1, 1,
    0x4759e7ca9513bad0, 228, 2, 2,
    0x5e01c547e978996b, 83, 3, 3,
    0xe9582282ab9b2165, 228, 4, 4,
    0x28025c5fe1f621e4, 95, 5, 5,
    0, 116, 6, 6,
    0x94012e2ff0fb10f2, 235, 7, 7,
    0x4759e7ca9513bad0, 228, 8, 8,
    0x5e01c547e978996b, 116, 9, 9,
    0xde278b4608dab7ab, 32, 10, 10,
    0xc76120578f46e71e, 132, 11, 11,
};
static const uint64_t conditions_45497712_palette[] = {2, 0xffffffff, 5, 0, 63, 64, 64, 2};
static const struct Array conditions_45497712_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_bounds_meet.
NOINLINE int32_t conditions_57795932(float x, float y) {
  if (x <= 2) {
    g_u32 += 3;
    if (x >= 3)
      g_u32 *= 5;
  }
  return 0;
}
static float conditions_57795932_argument0[] = {1.0f, -3.0f, -0.0f, -INFINITY, NAN, 0.0f, INFINITY, 5.0f, 0xec1a89p-26f, 0xffffffp-24f, -2.0f, 2.0f};
static float conditions_57795932_argument1[] = {-0x1p-149f, 0x9fffffp-21f, 8388608.0f, 1.0f, -INFINITY, 0.0f, 0xcccccdp-26f, 128.0f, 8388608.0f, 0xcccccdp-26f, -2.0f, 2.0f};
static const uint64_t conditions_57795932_inputs[] = {
    0xf202f377da73aa5d, 149, 0, 0,
    0x5004b8bfc3ec43c8, 187, 1, 1,
    0x4759e7ca9513bad0, 228, 2, 2,
    0x5e01c547e978996b, 83, 3, 3,
    0xe9582282ab9b2165, 228, 4, 4,
    0x28025c5fe1f621e4, 95, 5, 5,
    0, 116, 6, 6,
    0x94012e2ff0fb10f2, 235, 7, 7,
    0x4759e7ca9513bad0, 228, 8, 8,
    0x5e01c547e978996b, 116, 9, 9,
    0xde278b4608dab7ab, 32, 10, 10,
    0xc76120578f46e71e, 132, 11, 11,
};
static const uint64_t conditions_57795932_palette[] = {2, 0xffffffff, 5, 0, 63, 64, 64, 2};
static const struct Array conditions_57795932_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch two_bounds_meet.
NOINLINE int32_t conditions_9995535(float x, float y) {
  if (!(x <= 2)) {
    g_u32 += 3;
    if (x >= 2)
      g_u32 *= 5;
  }
  return 0;
}
static float conditions_9995535_argument0[] = {5.0f, NAN, INFINITY, -2.0f, 0.0f, -0.0f, NAN, -INFINITY, 1.0f, 0xec1a89p-26f, 0xffffffp-24f, -2.0f};
static float conditions_9995535_argument1[] = {128.0f, -INFINITY, 0xcccccdp-26f, -2.0f, INFINITY, 8388608.0f, INFINITY, 1.0f, -0x1p-149f, 8388608.0f, 0xcccccdp-26f, 0x9fffffp-21f};
static const uint64_t conditions_9995535_inputs[] = {
    0xba0ec157444253d1, 235, 0, 0,
    0x4759e7ca9513bad0, 228, 1, 1,
    0xd608da678f5aff17, 116, 2, 2,
    0x8025c5fe1f621e40, 32, 3, 3,
    0x94012e2ff0fb10f2, 149, 4, 4,
    0xe9582282ab9b2165, 228, 5, 5,
    0x5004b8bfc3ec43c8, 187, 6, 6,
    0, 83, 7, 7,
    0x94012e2ff0fb10f2, 149, 8, 8,
    0xe9582282ab9b2165, 228, 9, 9,
    0, 116, 10, 10,
    0xf202f377da73aa5d, 187, 11, 11,
};
static const uint64_t conditions_9995535_palette[] = {2, 0xffffffff, 5, 0, 63, 64, 64, 2};
static const struct Array conditions_9995535_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch two_tests_of_one_value.
NOINLINE int32_t conditions_26802257(int8_t x, int8_t y) {
  int32_t a = x <= (int8_t)127;
  int32_t b = x != (int8_t)127;
  if (a)
    return 3;
  if (b)
    return 3;
  return y;
}
static const uint64_t conditions_26802257_inputs[] = {
    3, 0, 0, 127,
    3, 0, 127, 9,
    3, 0, -1, 2,
    3, 0, 126, 12,
    3, 0, -128, 3,
    3, 0, 0, 4,
    3, 0, 127, 2,
    3, 0, 0, 2,
    3, 0, 126, 127,
    3, 0, -128, -50,
    3, 0, 0, -39,
    3, 0, -128, -4,
};
#endif

#if defined ALL
// From the sketch two_tests_of_one_value.
NOINLINE int32_t conditions_57182180(uint16_t x, uint16_t y) {
  int32_t a = x >= y;
  int32_t b = x < (uint16_t)128;
  return a | b;
}
static const uint64_t conditions_57182180_inputs[] = {
    1, 0, 128, 5,
    1, 0, 127, 49152,
    1, 0, 32768, 32767,
    1, 0, 0, 65407,
    0, 0, 129, 65535,
    1, 0, 126, 126,
    1, 0, 65535, 1,
    1, 0, 32767, 147,
    1, 0, 126, 127,
    1, 0, 128, 0,
    1, 0, 32768, 32768,
    1, 0, 65535, 129,
};
#endif

#if defined ALL
// From the sketch two_tests_of_one_value.
NOINLINE int32_t conditions_64617195(uint8_t x, uint8_t y) {
  bool a = x > y;
  int32_t b = y == y;
  if (a) {
    if (b)
      return HIDDEN(int32_t, "+r", 3);
  }
  return 4;
}
static const uint64_t conditions_64617195_inputs[] = {
    3, 0, 7, 3,
    4, 0, 0, 0,
    4, 0, 4, 4,
    4, 0, 128, 253,
    3, 0, 255, 248,
    3, 0, 127, 1,
    4, 0, 6, 7,
    3, 0, 6, 5,
    4, 0, 0, 5,
    4, 0, 4, 255,
    4, 0, 0, 1,
    4, 0, 7, 19,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch two_values_chosen.
NOINLINE uint32_t conditions_20467915(int32_t x) {
  if (x < INT32_MIN || x > -0x7fffffff) {
    __builtin_unreachable();
  }
  uint32_t r = 0xffffffffu;
  int32_t t = x != INT32_MIN;
  if (t)
    r = 0u;
  return r;
}
static const uint64_t conditions_20467915_inputs[] = {
    0, 0, 0xffffffff80000001,
    0xffffffff, 0, 0xffffffff80000000,
};
#endif

#if defined __GNUC__
// From the sketch two_values_chosen.
NOINLINE int32_t conditions_40815186(uint8_t x) {
  if (x < (uint8_t)254 || x > 255) {
    __builtin_unreachable();
  }
  int32_t r = 7;
  if (x != 255)
    r = 8;
  return r;
}
static const uint64_t conditions_40815186_inputs[] = {
    8, 0, 254,
    7, 0, 255,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch two_values_chosen.
NOINLINE int64_t conditions_65613438(uint8_t x) {
  if (x < (uint8_t)254 || x > 255) {
    __builtin_unreachable();
  }
  int64_t r = 8ll;
  if (x == (uint8_t)254)
    r = 9ll;
  return r;
}
static const uint64_t conditions_65613438_inputs[] = {
    9, 0, 254,
    8, 0, 255,
};
#endif

#if defined __GNUC__
// From the sketch two_values_chosen.
NOINLINE int32_t conditions_66804849(uint32_t x) {
  if (x < 1u || x > 3u) {
    __builtin_unreachable();
  }
  int32_t r = 0;
  if (x == 1u)
    r = -1;
  return r;
}
static const uint64_t conditions_66804849_inputs[] = {
    -1, 0, 1,
    0, 0, 2,
    0, 0, 3,
};
#endif

#if defined ALL
// From the sketch unequal_before_narrowing.
NOINLINE uint32_t conditions_18048130(int32_t x) {
  int16_t y = x;
  g_u64 = y;
  if (x != 5) {
    __asm__ volatile("" ::: "memory");
    if (y == 5)
      return HIDDEN(int32_t, "+r", 1);
    return 0;
  }
  return 2;
}
static const uint64_t conditions_18048130_inputs[] = {
    0xf202f377da73aa7c, 81, 0x40000005,
    0xbc038a8fd2f132d6, 6, 6,
    0xf202f377da73aa9b, 12, 5,
    0xf202f377da73aa9b, 44, 5,
    0xf202f377da73aa9b, 150, 5,
    0xbc038a8fd2f132d6, 87, 6,
    0xbc038a8fd2f132d6, 37, 6,
    0xf202f377da73aa9b, 113, 5,
    0xf202f377da73aa7c, 111, 0x40000005,
    0xf202f377da73aa7c, 236, 0x40000005,
    0xbc038a8fd2f132d6, 97, 6,
    0xf202f377da73aa7c, 76, 0x40000005,
};
static const uint64_t conditions_18048130_palette[] = {2, 2, 1, 32, 0, 0x7ffffdfffff, 2, 0x7ffffe00000};
static const struct Array conditions_18048130_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch unequal_before_narrowing.
NOINLINE uint32_t conditions_65433400(int64_t x) {
  uint8_t y = x;
  g_u64 = y;
  if (x != 0) {
    __asm__ volatile("" ::: "memory");
    if (y == 0)
      return HIDDEN(int32_t, "+r", 1);
    return 0;
  }
  return 2;
}
static const uint64_t conditions_65433400_inputs[] = {
    31, 165, 0x4000000000000000,
    0xca009717f87d8879, 234, 1,
    62, 188, 0,
    62, 224, 0,
    62, 18, 0,
    0xca009717f87d8879, 171, 1,
    0xca009717f87d8879, 144, 1,
    0xca009717f87d8879, 217, 1,
    0xca009717f87d8879, 108, 1,
    0xca009717f87d8879, 86, 1,
    0xca009717f87d8879, 215, 1,
    62, 101, 0,
};
static const uint64_t conditions_65433400_palette[] = {8, -1, 0x7ffffffffffffffe, -1, 0x10000000000, 0x7ffffffffffffffe, 0, 0x8000000000000000};
static const struct Array conditions_65433400_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch unequal_before_narrowing.
NOINLINE uint32_t conditions_71531063(uint64_t x) {
  uint32_t y = x;
  g_u64 = y;
  if (x == 100) {
    __asm__ volatile("" ::: "memory");
    int32_t t = y == 100;
    if (t)
      return HIDDEN(int32_t, "+r", 1);
    return 0;
  }
  return 2;
}
static const uint64_t conditions_71531063_inputs[] = {
    0xe83b055d11094f63, 13, 100,
    0xb23b9c750986d7fb, 223, 101,
    0xe83b055d11094f82, 80, 0x4000000000000064,
    0xe83b055d11094f82, 87, 0x4000000000000064,
    0xb23b9c750986d7fb, 93, 101,
    0xb23b9c750986d7fb, 97, 101,
    0xb23b9c750986d7fb, 131, 101,
    0xe83b055d11094f63, 27, 100,
    0xe83b055d11094f63, 84, 100,
    0xb23b9c750986d7fb, 173, 101,
    0xe83b055d11094f82, 137, 0x4000000000000064,
    0xb23b9c750986d7fb, 167, 101,
};
static const uint64_t conditions_71531063_palette[] = {1, 99, 99, 0, -2, 7, 0xf282ba628d0763b2, 101};
static const struct Array conditions_71531063_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch unordered_reals.
NOINLINE int32_t conditions_40087238(double x, double y) {
  if (x != 0) {
    if (x != 0)
      return HIDDEN(int32_t, "+r", 1);
    return 2;
  }
  return 3 + (x == 0);
}
static double conditions_40087238_argument0[] = {0.0, 0xe58274ce0e8d3p-57, -5.0, (double)INFINITY, -0.0, (double)-INFINITY, (double)NAN, 4.0, 3.0, 1.0, 3.0, 0xaaaaaaaaaaaabp-53};
static double conditions_40087238_argument1[] = {1.8014398509481984e+16, 1.8014398509481984e+16, -1.0, -0.0, (double)INFINITY, 128.0, 0x1fffffffffffffp-52, (double)INFINITY, 128.0, 0x1fffffffffffffp-52, -0x1p-1074, 16777216.0};
static const uint64_t conditions_40087238_inputs[] = {
    4, 0, 0, 0,
    1, 0, 1, 1,
    1, 0, 2, 2,
    1, 0, 3, 3,
    4, 0, 4, 4,
    1, 0, 5, 5,
    1, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    1, 0, 11, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch unordered_reals.
NOINLINE int32_t conditions_89012732(double x, double y) {
  if (!(x < y)) {
    if (x == x)
      return HIDDEN(int32_t, "+r", 1);
    return 2;
  }
  return 3 + (x == y);
}
static double conditions_89012732_argument0[] = {2.0, -2.5, (double)NAN, -0.0, 0.0, -2.5, (double)-INFINITY, -0.0, 0.0, -0.0, (double)INFINITY, -2.5};
static double conditions_89012732_argument1[] = {2.0, 0.0, -0.0, -129.0, 0.0, (double)-INFINITY, -129.0, -0.0, -0.0, 0.0, 3.0, 32768.0};
static const uint64_t conditions_89012732_inputs[] = {
    1, 0, 0, 0,
    3, 0, 1, 1,
    2, 0, 2, 2,
    1, 0, 3, 3,
    1, 0, 4, 4,
    1, 0, 5, 5,
    3, 0, 6, 6,
    1, 0, 7, 7,
    1, 0, 8, 8,
    1, 0, 9, 9,
    1, 0, 10, 10,
    3, 0, 11, 11,
};
#endif

#if defined ALL
// From the sketch zero_after_narrowing.
NOINLINE uint32_t conditions_1323709(uint32_t x, uint8_t y) {
  uint8_t a = x;
  uint8_t both = a | y;
  if (both == 0) {
    __asm__ volatile("" ::: "memory");
    return (x == 0x40000000u) + 2 * (x == 0) + 4 * (uint32_t)(x >> 28);
  }
  return 9;
}
static const uint64_t conditions_1323709_inputs[] = {
    2, 0, 0, 0,
    17, 0, 0x40000000, 0,
    9, 0, 1, 1,
    9, 0, 0, 1,
    9, 0, 0x40000000, 1,
    9, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch zero_after_narrowing.
NOINLINE uint32_t conditions_54490107(uint32_t x, uint16_t y) {
  uint16_t a = x;
  uint16_t both = a & y;
  if (both == 0) {
    __asm__ volatile("" ::: "memory");
    return (x == 0x40000000u) + 2 * (x == 0) + 4 * (uint32_t)(x >> 28);
  }
  return 9;
}
static const uint64_t conditions_54490107_inputs[] = {
    2, 0, 0, 0,
    17, 0, 0x40000000, 1,
    0, 0, 1, 0,
    9, 0, 1, 1,
    2, 0, 0, 1,
    17, 0, 0x40000000, 0,
};
#endif

#if defined ALL
// From the sketch zero_after_narrowing.
NOINLINE uint32_t conditions_56655348(uint32_t x, uint16_t y) {
  uint16_t a = x;
  uint16_t both = a | y;
  if (both == 0) {
    __asm__ volatile("" ::: "memory");
    return (x == 0x40000000u) + 2 * (x == 0) + 4 * (uint32_t)(x >> 28);
  }
  return 9;
}
static const uint64_t conditions_56655348_inputs[] = {
    2, 0, 0, 0,
    17, 0, 0x40000000, 0,
    9, 0, 1, 1,
    9, 0, 0, 1,
    9, 0, 0x40000000, 1,
    9, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch zero_after_narrowing.
NOINLINE uint32_t conditions_57191127(uint32_t x, uint16_t y) {
  uint16_t a = x;
  uint16_t both = a | y;
  if (both != 0) {
    __asm__ volatile("" ::: "memory");
    return (x == 0x40000000u) + 2 * (x == 0) + 4 * (uint32_t)(x >> 28);
  }
  return 9;
}
static const uint64_t conditions_57191127_inputs[] = {
    0, 0, 1, 1,
    17, 0, 0x40000000, 1,
    2, 0, 0, 1,
    9, 0, 0, 0,
    0, 0, 1, 0,
    9, 0, 0x40000000, 0,
};
#endif

#if defined ALL
// From the sketch zero_after_narrowing.
NOINLINE uint32_t conditions_72071873(uint32_t x, uint16_t y) {
  uint16_t a = x;
  uint16_t both = a;
  if (both == 0) {
    __asm__ volatile("" ::: "memory");
    return (x == 0x40000000u) + 2 * (x == 0) + 4 * (uint32_t)(x >> 28);
  }
  return 9;
}
static const uint64_t conditions_72071873_inputs[] = {
    2, 0, 0, 0,
    17, 0, 0x40000000, 1,
    9, 0, 1, 1,
    2, 0, 0, 1,
    9, 0, 1, 0,
    17, 0, 0x40000000, 0,
};
#endif

#if defined ALL
// From the sketch zero_after_narrowing.
NOINLINE uint32_t conditions_91814498(uint64_t x, uint32_t y) {
  uint32_t a = x;
  uint32_t both = a | y;
  if (both == -1) {
    __asm__ volatile("" ::: "memory");
    uint32_t t = (x == 0x4000000000000000ull) + 2 * (x == 0) + 4 * (uint32_t)(x >> 60);
    return t;
  }
  return 9;
}
static const uint64_t conditions_91814498_inputs[] = {
    9, 0, 0, 0,
    9, 0, 1, 1,
    9, 0, 0x4000000000000000, 0,
    9, 0, 1, 0,
    9, 0, 0, 1,
    9, 0, 0x4000000000000000, 1,
};
#endif

#if defined ALL
// From the sketch zero_after_narrowing.
NOINLINE uint32_t conditions_99322989(uint32_t x, int32_t y) {
  int32_t a = x;
  int32_t both = a | y;
  if (both == 0) {
    __asm__ volatile("" ::: "memory");
    return (x == 0x40000000u) + 2 * (x == 0) + 4 * (uint32_t)(x >> 28);
  }
  return 9;
}
static const uint64_t conditions_99322989_inputs[] = {
    2, 0, 0, 0,
    9, 0, 1, 1,
    9, 0, 0x40000000, 1,
    9, 0, 0x40000000, 0,
    9, 0, 0, 1,
    9, 0, 1, 0,
};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return conditions_51282495(in[0], in[1]);
#endif
#if defined ALL
  case 1: return conditions_72557752(in[0], in[1]);
#endif
#if defined ALL
  case 2: return conditions_82923447(in[0], in[1]);
#endif
#if defined ALL
  case 3: return conditions_98294157(in[0], in[1]);
#endif
#if defined ALL
  case 4: return conditions_84876996(in[0]);
#endif
#if defined ALL
  case 5: return conditions_8974633(in[0]);
#endif
#if defined ALL
  case 6: return conditions_32771151(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 7: return conditions_13772488(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 8: return conditions_15286336(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 9: return conditions_2667880(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 10: return conditions_32159446(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 11: return conditions_48454344(in[0]);
#endif
#if defined __GNUC__
  case 12: return conditions_52611186(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 13: return conditions_69187709(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 14: return conditions_85606891(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 15: return conditions_8889898(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 16: return conditions_90679780(in[0]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 17: return conditions_1570138(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 18: return conditions_21950344(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 19: return conditions_46333757(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 20: return conditions_5340776(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 21: return conditions_80345252(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 22: return conditions_81257131(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 23: return conditions_94692254(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 24: return conditions_95382023(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 25: return conditions_99756945(in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 26: return conditions_16201835(in[0]);
#endif
#if defined ALL && !defined __riscv
  case 27: return conditions_22785251(in[0]);
#endif
#if defined ALL
  case 28: return conditions_2736543(in[0]);
#endif
#if defined ALL
  case 29: return conditions_41015879(in[0]);
#endif
#if defined ALL
  case 30: return conditions_66691025(in[0]);
#endif
#if defined ALL
  case 31: return conditions_69751774(in[0]);
#endif
#if defined ALL && !defined __riscv
  case 32: return conditions_9631732(in[0]);
#endif
#if defined ALL && !defined __riscv
  case 33: return conditions_33536095(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 34: return conditions_33696592(in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 35: return conditions_36375827(in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 36: return conditions_454006(in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 37: return conditions_54910588(in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 38: return conditions_57004366(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 39: return conditions_62335347(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 40: return conditions_6588313(in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 41: return conditions_74095205(in[0], in[1]);
#endif
#if defined ALL && !defined __riscv
  case 42: return conditions_75215305(in[0], in[1]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 43: return conditions_19786886(in[0]);
#endif
#if defined ALL && !defined __riscv
  case 44: return conditions_24903817(in[0]);
#endif
#if defined ALL
  case 45: return conditions_34552976(in[0]);
#endif
#if defined ALL
  case 46: return conditions_38319036(in[0]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 47: return conditions_43036831(in[0]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 48: return conditions_6663045(in[0]);
#endif
#if defined ALL
  case 49: return conditions_83633578(in[0]);
#endif
#if defined ALL && !defined __riscv
  case 50: return conditions_8441109(in[0]);
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
  case 51: return conditions_90181051(in[0]);
#endif
#if defined ALL
  case 52: return conditions_9504210(in[0]);
#endif
#if defined ALL
  case 53: return conditions_47872771(in[0], in[1]);
#endif
#if defined ALL
  case 54: return conditions_62219577(in[0], in[1]);
#endif
#if defined ALL
  case 55: return conditions_93487514(in[0], in[1]);
#endif
#if defined ALL
  case 56: return conditions_28271840(in[0]);
#endif
#if defined ALL
  case 57: return conditions_14444267(in[0], in[1]);
#endif
#if defined ALL
  case 58: return conditions_21860580(in[0], in[1]);
#endif
#if defined ALL
  case 59: return conditions_36675030(in[0], in[1]);
#endif
#if defined ALL
  case 60: return conditions_42550216(in[0], in[1]);
#endif
#if defined ALL
  case 61: return conditions_4303097(in[0], in[1]);
#endif
#if defined ALL
  case 62: return conditions_58690346(in[0], in[1]);
#endif
#if defined ALL
  case 63: return conditions_90074482(in[0], in[1]);
#endif
#if defined ALL
  case 64: return conditions_18506894(in[0], in[1]);
#endif
#if defined ALL
  case 65: return conditions_25655425(in[0], in[1]);
#endif
#if defined ALL
  case 66: return conditions_3267849(in[0], in[1]);
#endif
#if defined ALL
  case 67: return conditions_36910232(in[0], in[1]);
#endif
#if defined ALL
  case 68: return conditions_7385053(in[0], in[1]);
#endif
#if defined ALL
  case 69: return conditions_88038306(in[0], in[1]);
#endif
#if defined ALL
  case 70: return conditions_90288557(in[0], in[1]);
#endif
  case 71: return conditions_9299698(in[0], in[1]);
#if defined ALL
  case 72: return conditions_9745576(in[0], in[1]);
#endif
#if defined ALL
  case 73: return conditions_45944552(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 74: return conditions_47118293(in[0], in[1], in[2]);
#endif
  case 75: return conditions_47197146(in[0], in[1], in[2]);
#if defined ALL
  case 76: return conditions_561768(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 77: return conditions_62077900(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 78: return conditions_65398723(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 79: return conditions_86079855(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 80: return conditions_88279904(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 81: return conditions_62367778(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 82: return conditions_44581938(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 83: return conditions_47632189(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 84: return conditions_62026531(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 85: return conditions_89722759(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 86: return Bits(conditions_46958161(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 87: return Bits(conditions_54358366(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 88: return Bits(conditions_54558663(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 89: return Bits(conditions_58592456(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 90: return Bits(conditions_97042941(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 91: return Bits(conditions_99020530(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 92: return Bits(conditions_999283(in[0]));
#endif
#if defined ALL
  case 93: return conditions_25829099(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 94: return conditions_2614149(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 95: return conditions_29173106(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 96: return conditions_30959588(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 97: return conditions_40573581(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 98: return conditions_84097975(in[0]);
#endif
#if defined ALL
  case 99: return conditions_1074482();
#endif
  case 100: return conditions_24183690();
#if defined ALL
  case 101: return conditions_57044526();
#endif
#if defined ALL
  case 102: return conditions_5826183();
#endif
#if defined ALL
  case 103: return conditions_79240614();
#endif
#if defined ALL
  case 104: return conditions_79599423();
#endif
#if defined ALL
  case 105: return conditions_92658835();
#endif
#if defined ALL
  case 106: return conditions_97764764();
#endif
#if defined ALL && defined __GNUC__
  case 107: return conditions_10221040(in[0], in[1]);
#endif
#if defined __GNUC__
  case 108: return conditions_13395027(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 109: return conditions_24158282(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 110: return conditions_27419255(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 111: return conditions_28529989(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 112: return conditions_45650278(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 113: return conditions_57050217(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 114: return conditions_6496742(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 115: return conditions_7100969(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 116: return conditions_79786337(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 117: return conditions_81738963(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 118: return conditions_96132060(in[0], in[1]);
#endif
#if defined ALL
  case 119: return conditions_48768229(in[0]);
#endif
#if defined ALL
  case 120: return conditions_85540432(in[0]);
#endif
#if defined ALL
  case 121: return conditions_86722655(in[0]);
#endif
#if defined ALL
  case 122: return conditions_70125116(in[0], in[1]);
#endif
#if defined ALL
  case 123: return conditions_82042249(in[0], in[1]);
#endif
#if defined ALL
  case 124: return conditions_83930758(in[0], in[1]);
#endif
#if defined ALL
  case 125: return conditions_83842007(in[0], in[1]);
#endif
#if defined ALL
  case 126: return conditions_99720045(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 127: return Bits(conditions_45357403(in[0], in[1]));
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 128: return Bits(conditions_55277294(in[0], in[1]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 129: return Bits(conditions_62423265(in[0], in[1]));
#endif
#if defined ALL
  case 130: return conditions_33373964(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 131: return conditions_42643459(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 132: return conditions_85551414(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 133: return conditions_17483937(in[0]);
#endif
#if defined ALL
  case 134: return conditions_33496962(in[0]);
#endif
#if defined ALL
  case 135: return conditions_68129051(in[0]);
#endif
#if defined ALL
  case 136: return conditions_12443679(in[0]);
#endif
#if defined ALL
  case 137: return conditions_15961751(in[0]);
#endif
#if defined ALL
  case 138: return conditions_17262214(in[0]);
#endif
#if defined ALL
  case 139: return conditions_21000193(in[0]);
#endif
#if defined ALL
  case 140: return conditions_26915597(in[0]);
#endif
#if defined ALL
  case 141: return conditions_5359031(in[0]);
#endif
#if defined ALL
  case 142: return conditions_55085116(in[0]);
#endif
#if defined ALL
  case 143: return conditions_5812602(in[0]);
#endif
  case 144: return conditions_68810803(in[0]);
#if defined ALL
  case 145: return conditions_84967845(in[0]);
#endif
  case 146: return conditions_93415850(in[0]);
#if defined ALL
  case 147: return conditions_98512539(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 148: return Bits(conditions_52275513(conditions_52275513_argument0[in[0]], conditions_52275513_argument1[in[1]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 149: return Bits(conditions_92801539(conditions_92801539_argument0[in[0]], conditions_92801539_argument1[in[1]]));
#endif
#if defined ALL
  case 150: return conditions_38347560(in[0], in[1]);
#endif
#if defined ALL
  case 151: return conditions_52317586(in[0], in[1]);
#endif
#if defined ALL
  case 152: return conditions_11170498(in[0], in[1]);
#endif
#if defined ALL
  case 153: return conditions_11819895(in[0], in[1]);
#endif
#if defined ALL
  case 154: return conditions_2399835(in[0], in[1]);
#endif
#if defined ALL
  case 155: return conditions_24609997(in[0], in[1]);
#endif
#if defined ALL
  case 156: return conditions_34308080(in[0], in[1]);
#endif
#if defined ALL
  case 157: return conditions_40876513(in[0], in[1]);
#endif
#if defined ALL
  case 158: return conditions_6449764(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 159: return conditions_6526590(conditions_6526590_argument0[in[0]], conditions_6526590_argument1[in[1]]);
#endif
#if defined ALL
  case 160: return conditions_90472795(in[0], in[1]);
#endif
  case 161: return conditions_92408660(in[0], in[1]);
#if defined ALL
  case 162: return conditions_92786150(in[0], in[1]);
#endif
  case 163: return conditions_99634806(in[0], in[1]);
#if defined ALL
  case 164: return conditions_14357803(in[0], in[1]);
#endif
#if defined ALL
  case 165: return conditions_19122952(in[0], in[1]);
#endif
#if defined ALL
  case 166: return conditions_499952(in[0], in[1]);
#endif
#if defined ALL
  case 167: return conditions_50437401(in[0], in[1]);
#endif
#if defined ALL
  case 168: return conditions_66741903(in[0], in[1]);
#endif
#if defined ALL
  case 169: return conditions_93620914(in[0], in[1]);
#endif
#if defined ALL
  case 170: return conditions_99204669(in[0], in[1]);
#endif
#if defined ALL
  case 171: return conditions_37153255(in[0], in[1]);
#endif
#if defined ALL
  case 172: return conditions_77556957(in[0], in[1]);
#endif
#if defined ALL
  case 173: return conditions_21710141(in[0]);
#endif
#if defined ALL
  case 174: return conditions_94611207(in[0]);
#endif
#if defined ALL
  case 175: return conditions_19683201(in[0], in[1]);
#endif
#if defined ALL
  case 176: return conditions_29320606(in[0], in[1]);
#endif
#if defined ALL
  case 177: return conditions_35460753(in[0], in[1]);
#endif
#if defined ALL
  case 178: return conditions_72021693(in[0], in[1]);
#endif
#if defined ALL
  case 179: return conditions_9106643(in[0], in[1]);
#endif
#if defined ALL
  case 180: return conditions_94644172(in[0]);
#endif
  case 181: return conditions_18952962(in[0]);
  case 182: return conditions_39017364(in[0]);
#if defined ALL
  case 183: return conditions_49357979(in[0]);
#endif
#if defined ALL
  case 184: return conditions_52823598(in[0]);
#endif
#if defined ALL
  case 185: return conditions_65269537(in[0]);
#endif
#if defined ALL
  case 186: return conditions_9049623(in[0]);
#endif
#if defined ALL
  case 187: return conditions_1472123(in[0]);
#endif
#if defined ALL
  case 188: return conditions_46827588(in[0]);
#endif
#if defined ALL
  case 189: return conditions_79856093(in[0]);
#endif
#if defined ALL
  case 190: return conditions_81750994(in[0]);
#endif
#if defined ALL
  case 191: return conditions_94826878(in[0]);
#endif
#if defined ALL
  case 192: return conditions_59648822(in[0]);
#endif
#if defined ALL
  case 193: return conditions_22211586(in[0]);
#endif
#if defined ALL
  case 194: return conditions_20374912(in[0]);
#endif
#if defined ALL
  case 195: return conditions_4074621(in[0]);
#endif
#if defined ALL
  case 196: return conditions_44744501(in[0]);
#endif
#if defined ALL
  case 197: return conditions_78786732(in[0]);
#endif
#if defined ALL
  case 198: return conditions_96962063(in[0]);
#endif
#if defined ALL
  case 199: return conditions_41112898(in[0]);
#endif
#if defined ALL
  case 200: return conditions_45472878(in[0]);
#endif
#if defined ALL
  case 201: return conditions_62915668(in[0]);
#endif
#if defined ALL
  case 202: return conditions_8738529(in[0]);
#endif
#if defined ALL
  case 203: return conditions_17282686(in[0]);
#endif
#if defined ALL
  case 204: return conditions_24629532(in[0]);
#endif
#if defined ALL
  case 205: return conditions_39704431(in[0]);
#endif
  case 206: return conditions_42683971(in[0]);
#if defined ALL
  case 207: return conditions_621642(in[0]);
#endif
#if defined ALL
  case 208: return conditions_86413914(in[0]);
#endif
#if defined ALL
  case 209: return conditions_91782997(in[0]);
#endif
#if defined ALL
  case 210: return conditions_9733794(in[0]);
#endif
#if defined ALL
  case 211: return conditions_10135513(in[0]);
#endif
#if defined ALL
  case 212: return conditions_12075163(in[0]);
#endif
#if defined ALL
  case 213: return conditions_17200840(in[0]);
#endif
#if defined ALL
  case 214: return conditions_20734287(in[0]);
#endif
#if defined ALL
  case 215: return conditions_2083298(in[0]);
#endif
#if defined ALL
  case 216: return conditions_25199953(in[0]);
#endif
#if defined ALL
  case 217: return conditions_39006187(in[0]);
#endif
#if defined ALL
  case 218: return conditions_40617485(in[0]);
#endif
#if defined ALL
  case 219: return conditions_40983268(in[0]);
#endif
#if defined ALL
  case 220: return conditions_63676786(in[0]);
#endif
#if defined ALL
  case 221: return conditions_70800509(in[0]);
#endif
#if defined ALL
  case 222: return conditions_24416371(in[0], in[1]);
#endif
#if defined ALL
  case 223: return conditions_38926972(in[0], in[1]);
#endif
#if defined ALL
  case 224: return conditions_74979408(in[0], in[1]);
#endif
#if defined ALL
  case 225: return conditions_79878598(in[0], in[1]);
#endif
#if defined ALL
  case 226: return conditions_8239351(in[0], in[1]);
#endif
#if defined ALL
  case 227: return conditions_8296568(in[0], in[1]);
#endif
#if defined ALL
  case 228: return conditions_94327653(in[0], in[1]);
#endif
#if defined ALL
  case 229: return conditions_19664144(in[0], in[1]);
#endif
#if defined ALL
  case 230: return conditions_40934406(in[0], in[1]);
#endif
#if defined ALL
  case 231: return conditions_42117428(in[0], in[1]);
#endif
#if defined ALL
  case 232: return conditions_88420750(in[0], in[1]);
#endif
#if defined ALL
  case 233: return conditions_93800065(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 234: return conditions_33605260(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 235: return conditions_76211638(in[0]);
#endif
#if defined ALL
  case 236: return conditions_85471083(in[0]);
#endif
#if defined ALL
  case 237: return conditions_99825489(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 238: return conditions_32038118(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 239: return conditions_57604549(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 240: return conditions_59771850(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 241: return conditions_6529739(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 242: return conditions_68761037(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 243: return conditions_71384540(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 244: return conditions_73491327(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 245: return conditions_73602928(in[0], in[1]);
#endif
#if defined __GNUC__
  case 246: return conditions_22616978(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 247: return conditions_30068125(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 248: return conditions_30226592(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 249: return conditions_4856746(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 250: return conditions_51382974(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 251: return conditions_85436086(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 252: return conditions_98675211(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 253: return conditions_20776433(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 254: return conditions_21683198(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 255: return conditions_32544743(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 256: return conditions_35229387(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 257: return conditions_41137365(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 258: return conditions_43076072(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 259: return conditions_8097989(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 260: return conditions_8221036(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 261: return conditions_84275977(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 262: return conditions_96346819(in[0]);
#endif
#if defined ALL
  case 263: return conditions_39784194(in[0]);
#endif
#if defined ALL
  case 264: return conditions_46237921(in[0], in[1]);
#endif
#if defined ALL
  case 265: return conditions_84678520(in[0], in[1]);
#endif
#if defined ALL
  case 266: return conditions_86772699(in[0], in[1]);
#endif
#if defined ALL
  case 267: return conditions_3435240(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 268: return conditions_42431002(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 269: return conditions_45184822(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 270: return conditions_47211577(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 271: return conditions_49913109(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 272: return conditions_5288473(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 273: return conditions_6962483(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 274: return conditions_80212640(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 275: return conditions_91913647(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 276: return conditions_14024056(in[0], in[1]);
#endif
#if defined ALL
  case 277: return conditions_1637195(in[0], in[1]);
#endif
#if defined ALL
  case 278: return conditions_71354452(in[0], in[1]);
#endif
#if defined ALL
  case 279: return conditions_72079053(in[0], in[1]);
#endif
  case 280: return conditions_85499842(in[0], in[1]);
#if defined ALL && defined __GNUC__
  case 281: return conditions_22407150(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 282: return conditions_26621133(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 283: return conditions_31644866(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 284: return conditions_5407577(in[0]);
#endif
#if defined ALL
  case 285: return conditions_38864775(in[0]);
#endif
#if defined ALL
  case 286: return conditions_54775869(in[0]);
#endif
#if defined ALL
  case 287: return conditions_733501(in[0]);
#endif
#if defined ALL
  case 288: return conditions_240101(in[0], in[1]);
#endif
#if defined ALL
  case 289: return conditions_57296165(in[0], in[1]);
#endif
#if defined ALL
  case 290: return conditions_71135135(in[0], in[1]);
#endif
#if defined ALL
  case 291: return conditions_1221645(in[0], in[1]);
#endif
#if defined ALL
  case 292: return conditions_88532904(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 293: return conditions_51453131(in[0], in[1]);
#endif
#if defined ALL
  case 294: return conditions_17007204(in[0]);
#endif
#if defined ALL
  case 295: return conditions_42602688(in[0]);
#endif
#if defined ALL
  case 296: return conditions_54295503(in[0]);
#endif
#if defined ALL
  case 297: return conditions_74544470(in[0]);
#endif
#if defined ALL
  case 298: return conditions_7487657(in[0]);
#endif
#if defined ALL
  case 299: return conditions_76579417(in[0]);
#endif
#if defined ALL
  case 300: return conditions_96523122(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 301: return Bits(conditions_20993083(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 302: return Bits(conditions_46548386(in[0]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 303: return Bits(conditions_59461656(in[0]));
#endif
#if defined ALL
  case 304: return conditions_4306621(in[0]);
#endif
#if defined ALL
  case 305: return conditions_78192756(in[0]);
#endif
#if defined ALL
  case 306: return conditions_79385211(in[0]);
#endif
#if defined ALL
  case 307: return conditions_79709154(in[0]);
#endif
#if defined ALL
  case 308: return conditions_92539214(in[0]);
#endif
#if defined ALL
  case 309: return conditions_1781607(in[0], in[1]);
#endif
#if defined ALL
  case 310: return conditions_3044564(in[0], in[1]);
#endif
#if defined ALL
  case 311: return conditions_6462922(in[0], in[1]);
#endif
#if defined ALL
  case 312: return conditions_21079883(in[0], in[1]);
#endif
#if defined ALL
  case 313: return conditions_53849295(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 314: return conditions_38480268(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 315: return conditions_48277494(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 316: return conditions_53069013(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 317: return conditions_62814713(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 318: return conditions_63531183(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 319: return conditions_64046782(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 320: return conditions_67127322(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 321: return conditions_71691247(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 322: return conditions_72562144(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 323: return conditions_77999286(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 324: return conditions_79573013(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 325: return conditions_9795183(in[0], in[1], in[2]);
#endif
  case 326: return conditions_12255679(in[0], in[1]);
#if defined ALL
  case 327: return conditions_61729029(in[0], in[1]);
#endif
#if defined ALL
  case 328: return conditions_1620499(in[0], in[1]);
#endif
#if defined ALL
  case 329: return conditions_58618932(in[0], in[1]);
#endif
#if defined ALL
  case 330: return conditions_60858683(in[0], in[1]);
#endif
#if defined ALL
  case 331: return conditions_72449678(in[0], in[1]);
#endif
#if defined ALL
  case 332: return conditions_16084651(in[0], in[1]);
#endif
#if defined ALL
  case 333: return conditions_23857197(in[0], in[1]);
#endif
#if defined ALL
  case 334: return conditions_31982267(in[0], in[1]);
#endif
#if defined ALL
  case 335: return conditions_32406562(in[0], in[1]);
#endif
#if defined ALL
  case 336: return conditions_37164724(in[0], in[1]);
#endif
#if defined ALL
  case 337: return conditions_48950273(in[0], in[1]);
#endif
#if defined ALL
  case 338: return conditions_49914382(in[0], in[1]);
#endif
#if defined ALL
  case 339: return conditions_51704848(in[0], in[1]);
#endif
#if defined ALL
  case 340: return conditions_6222645(in[0], in[1]);
#endif
#if defined ALL
  case 341: return conditions_77920646(in[0], in[1]);
#endif
#if defined ALL
  case 342: return conditions_57944645(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 343: return conditions_29434584(in[0], in[1]);
#endif
#if defined ALL
  case 344: return conditions_29588167(in[0]);
#endif
#if defined ALL
  case 345: return conditions_39873736(in[0]);
#endif
#if defined ALL
  case 346: return conditions_4931978(in[0]);
#endif
#if defined ALL
  case 347: return conditions_5982235(in[0]);
#endif
#if defined ALL
  case 348: return conditions_70016509(in[0]);
#endif
#if defined ALL
  case 349: return conditions_72059230(in[0]);
#endif
  case 350: return conditions_82357746(in[0]);
#if defined ALL
  case 351: return conditions_92450822(in[0], in[1]);
#endif
#if defined ALL
  case 352: return conditions_11495829(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 353: return conditions_17581574(in[0]);
#endif
#if defined ALL
  case 354: return conditions_31518908(in[0]);
#endif
#if defined ALL
  case 355: return conditions_32034569(in[0]);
#endif
#if defined ALL
  case 356: return conditions_69964586(in[0]);
#endif
#if defined ALL
  case 357: return conditions_7936663(in[0]);
#endif
#if defined ALL
  case 358: return conditions_11298882(in[0], in[1]);
#endif
#if defined ALL
  case 359: return conditions_40347348(in[0], in[1]);
#endif
#if defined ALL
  case 360: return conditions_5719903(in[0], in[1]);
#endif
#if defined ALL
  case 361: return conditions_84763341(in[0], in[1]);
#endif
  case 362: return conditions_17926500(in[0], in[1]);
#if defined ALL
  case 363: return conditions_30515047(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 364: return conditions_43403229(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 365: return conditions_52965586(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 366: return conditions_69515588(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 367: return conditions_10972068(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 368: return conditions_30249778(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 369: return conditions_40820029(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 370: return conditions_44088968(in[0], in[1], in[2]);
#endif
  case 371: return conditions_9989992(in[0], in[1], in[2]);
#if defined ALL
  case 372: return conditions_17445314(a8_u16 + in[0], a8_u16 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 373: return conditions_26866423(a8_i32 + in[0], a8_i32 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 374: return conditions_98235469(a8_i32 + in[0], a8_i32 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 375: return conditions_28112689(in[0]);
#endif
#if defined ALL
  case 376: return conditions_38763576(in[0]);
#endif
#if defined ALL
  case 377: return conditions_4729906(in[0]);
#endif
#if defined ALL
  case 378: return conditions_55941386(in[0]);
#endif
#if defined ALL
  case 379: return conditions_64965660(in[0]);
#endif
  case 380: return conditions_71072174(in[0]);
#if defined ALL
  case 381: return conditions_76153505(in[0]);
#endif
#if defined ALL
  case 382: return conditions_81370626(in[0]);
#endif
  case 383: return conditions_8937643(in[0]);
#if defined ALL
  case 384: return conditions_21363155(in[0]);
#endif
#if defined ALL
  case 385: return conditions_29799152(in[0]);
#endif
#if defined ALL
  case 386: return conditions_31669503(in[0]);
#endif
#if defined ALL
  case 387: return conditions_3274312(in[0]);
#endif
#if defined ALL
  case 388: return conditions_39004636(in[0]);
#endif
#if defined ALL
  case 389: return conditions_78724554(in[0]);
#endif
#if defined ALL
  case 390: return conditions_96876905(in[0]);
#endif
#if defined ALL
  case 391: return conditions_11579976(in[0]);
#endif
#if defined ALL
  case 392: return conditions_25137772(in[0]);
#endif
#if defined ALL
  case 393: return conditions_99636438(in[0]);
#endif
  case 394: return conditions_34298931(in[0]);
  case 395: return conditions_36757502(in[0]);
#if defined ALL
  case 396: return conditions_52800068(in[0]);
#endif
#if defined ALL
  case 397: return conditions_53580017(in[0]);
#endif
#if defined ALL
  case 398: return conditions_66535890(in[0]);
#endif
#if defined ALL
  case 399: return conditions_67517259(in[0]);
#endif
#if defined ALL
  case 400: return conditions_72197145(in[0]);
#endif
#if defined ALL
  case 401: return conditions_83433772(in[0]);
#endif
#if defined ALL
  case 402: return conditions_87723299(in[0]);
#endif
#if defined ALL
  case 403: return conditions_35370640(in[0], in[1]);
#endif
#if defined ALL
  case 404: return conditions_74889130(in[0], in[1]);
#endif
#if defined ALL
  case 405: return conditions_78143909(in[0], in[1]);
#endif
#if defined ALL
  case 406: return conditions_94168168(in[0], in[1]);
#endif
  case 407: return conditions_29227701(in[0], in[1], in[2]);
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 408: return conditions_14807505(Real(in[0]), Real(in[1]), Real(in[2]));
#endif
#if defined ALL
  case 409: return conditions_61242219(in[0], in[1], in[2]);
#endif
  case 410: return conditions_15935918(in[0], in[1]);
#if defined ALL
  case 411: return conditions_32625464(in[0], in[1]);
#endif
#if defined ALL
  case 412: return conditions_41067319(in[0], in[1]);
#endif
#if defined ALL
  case 413: return conditions_48544386(in[0], in[1]);
#endif
#if defined ALL
  case 414: return conditions_54865037(in[0], in[1]);
#endif
#if defined ALL
  case 415: return conditions_584162(in[0], in[1]);
#endif
#if defined ALL
  case 416: return conditions_62403348(in[0], in[1]);
#endif
#if defined ALL
  case 417: return conditions_12888490(in[0], in[1]);
#endif
#if defined ALL
  case 418: return conditions_22180261(in[0], in[1]);
#endif
#if defined ALL
  case 419: return conditions_34956524(in[0], in[1]);
#endif
#if defined ALL
  case 420: return conditions_39000883(in[0], in[1]);
#endif
  case 421: return conditions_55018121(in[0], in[1]);
#if defined ALL
  case 422: return conditions_63410448(in[0], in[1]);
#endif
  case 423: return conditions_65303686(in[0], in[1]);
#if defined ALL
  case 424: return conditions_8120074(in[0], in[1]);
#endif
#if defined ALL
  case 425: return conditions_86895866(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 426: return conditions_13668496(conditions_13668496_argument0[in[0]], conditions_13668496_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 427: return conditions_13668737(conditions_13668737_argument0[in[0]], conditions_13668737_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 428: return conditions_22583320(conditions_22583320_argument0[in[0]], conditions_22583320_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 429: return conditions_3879503(conditions_3879503_argument0[in[0]], conditions_3879503_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 430: return conditions_60496034(conditions_60496034_argument0[in[0]], conditions_60496034_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 431: return conditions_63531949(conditions_63531949_argument0[in[0]], conditions_63531949_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 432: return conditions_86086203(conditions_86086203_argument0[in[0]], conditions_86086203_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 433: return conditions_92167476(conditions_92167476_argument0[in[0]], conditions_92167476_argument1[in[1]]);
#endif
#if defined ALL
  case 434: return conditions_11707833(in[0], in[1]);
#endif
#if defined ALL
  case 435: return conditions_11893671(in[0], in[1]);
#endif
#if defined ALL
  case 436: return conditions_17511962(in[0], in[1]);
#endif
#if defined ALL
  case 437: return conditions_30269856(in[0], in[1]);
#endif
#if defined ALL
  case 438: return conditions_39298993(in[0], in[1]);
#endif
#if defined ALL
  case 439: return conditions_45765772(in[0], in[1]);
#endif
#if defined ALL
  case 440: return conditions_6369268(in[0], in[1]);
#endif
#if defined ALL
  case 441: return conditions_73712610(in[0], in[1]);
#endif
#if defined ALL
  case 442: return conditions_79468532(in[0], in[1]);
#endif
#if defined ALL
  case 443: return conditions_86633816(in[0], in[1]);
#endif
#if defined ALL
  case 444: return conditions_93755541(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 445: return conditions_10435046(conditions_10435046_argument0[in[0]], conditions_10435046_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 446: return conditions_25152489(conditions_25152489_argument0[in[0]], conditions_25152489_argument1[in[1]]);
#endif
#if defined ALL
  case 447: return conditions_44315519(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 448: return conditions_45497712(conditions_45497712_argument0[in[0]], conditions_45497712_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 449: return conditions_57795932(conditions_57795932_argument0[in[0]], conditions_57795932_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 450: return conditions_9995535(conditions_9995535_argument0[in[0]], conditions_9995535_argument1[in[1]]);
#endif
#if defined ALL
  case 451: return conditions_26802257(in[0], in[1]);
#endif
#if defined ALL
  case 452: return conditions_57182180(in[0], in[1]);
#endif
#if defined ALL
  case 453: return conditions_64617195(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 454: return conditions_20467915(in[0]);
#endif
#if defined __GNUC__
  case 455: return conditions_40815186(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 456: return conditions_65613438(in[0]);
#endif
#if defined __GNUC__
  case 457: return conditions_66804849(in[0]);
#endif
#if defined ALL
  case 458: return conditions_18048130(in[0]);
#endif
#if defined ALL
  case 459: return conditions_65433400(in[0]);
#endif
#if defined ALL
  case 460: return conditions_71531063(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 461: return conditions_40087238(conditions_40087238_argument0[in[0]], conditions_40087238_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 462: return conditions_89012732(conditions_89012732_argument0[in[0]], conditions_89012732_argument1[in[1]]);
#endif
#if defined ALL
  case 463: return conditions_1323709(in[0], in[1]);
#endif
#if defined ALL
  case 464: return conditions_54490107(in[0], in[1]);
#endif
#if defined ALL
  case 465: return conditions_56655348(in[0], in[1]);
#endif
#if defined ALL
  case 466: return conditions_57191127(in[0], in[1]);
#endif
#if defined ALL
  case 467: return conditions_72071873(in[0], in[1]);
#endif
#if defined ALL
  case 468: return conditions_91814498(in[0], in[1]);
#endif
#if defined ALL
  case 469: return conditions_99322989(in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"conditions_51282495", 0, conditions_51282495_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_72557752", 1, conditions_72557752_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_82923447", 2, conditions_82923447_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_98294157", 3, conditions_98294157_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_84876996", 4, conditions_84876996_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_8974633", 5, conditions_8974633_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_32771151", 6, conditions_32771151_inputs, 12, 3, conditions_32771151_palette, conditions_32771151_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_13772488", 7, conditions_13772488_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_15286336", 8, conditions_15286336_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_2667880", 9, conditions_2667880_inputs, 3, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_32159446", 10, conditions_32159446_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_48454344", 11, conditions_48454344_inputs, 2, 3, 0, 0},
#endif
#if defined __GNUC__
    {"conditions_52611186", 12, conditions_52611186_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_69187709", 13, conditions_69187709_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_85606891", 14, conditions_85606891_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_8889898", 15, conditions_8889898_inputs, 8, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_90679780", 16, conditions_90679780_inputs, 8, 3, 0, 0},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_1570138", 17, conditions_1570138_inputs, 12, 4, conditions_1570138_palette, conditions_1570138_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_21950344", 18, conditions_21950344_inputs, 12, 4, conditions_21950344_palette, conditions_21950344_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_46333757", 19, conditions_46333757_inputs, 12, 4, conditions_46333757_palette, conditions_46333757_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_5340776", 20, conditions_5340776_inputs, 12, 4, conditions_5340776_palette, conditions_5340776_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_80345252", 21, conditions_80345252_inputs, 12, 4, conditions_80345252_palette, conditions_80345252_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_81257131", 22, conditions_81257131_inputs, 12, 4, conditions_81257131_palette, conditions_81257131_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_94692254", 23, conditions_94692254_inputs, 12, 4, conditions_94692254_palette, conditions_94692254_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_95382023", 24, conditions_95382023_inputs, 12, 4, conditions_95382023_palette, conditions_95382023_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_99756945", 25, conditions_99756945_inputs, 12, 4, conditions_99756945_palette, conditions_99756945_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_16201835", 26, conditions_16201835_inputs, 12, 3, conditions_16201835_palette, conditions_16201835_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_22785251", 27, conditions_22785251_inputs, 12, 3, conditions_22785251_palette, conditions_22785251_arrays},
#endif
#if defined ALL
    {"conditions_2736543", 28, conditions_2736543_inputs, 12, 3, conditions_2736543_palette, conditions_2736543_arrays},
#endif
#if defined ALL
    {"conditions_41015879", 29, conditions_41015879_inputs, 12, 3, conditions_41015879_palette, conditions_41015879_arrays},
#endif
#if defined ALL
    {"conditions_66691025", 30, conditions_66691025_inputs, 12, 3, conditions_66691025_palette, conditions_66691025_arrays},
#endif
#if defined ALL
    {"conditions_69751774", 31, conditions_69751774_inputs, 12, 3, conditions_69751774_palette, conditions_69751774_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_9631732", 32, conditions_9631732_inputs, 12, 3, conditions_9631732_palette, conditions_9631732_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_33536095", 33, conditions_33536095_inputs, 12, 4, conditions_33536095_palette, conditions_33536095_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_33696592", 34, conditions_33696592_inputs, 12, 4, conditions_33696592_palette, conditions_33696592_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_36375827", 35, conditions_36375827_inputs, 12, 4, conditions_36375827_palette, conditions_36375827_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_454006", 36, conditions_454006_inputs, 12, 4, conditions_454006_palette, conditions_454006_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_54910588", 37, conditions_54910588_inputs, 12, 4, conditions_54910588_palette, conditions_54910588_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_57004366", 38, conditions_57004366_inputs, 12, 4, conditions_57004366_palette, conditions_57004366_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_62335347", 39, conditions_62335347_inputs, 12, 4, conditions_62335347_palette, conditions_62335347_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_6588313", 40, conditions_6588313_inputs, 12, 4, conditions_6588313_palette, conditions_6588313_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_74095205", 41, conditions_74095205_inputs, 12, 4, conditions_74095205_palette, conditions_74095205_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_75215305", 42, conditions_75215305_inputs, 12, 4, conditions_75215305_palette, conditions_75215305_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_19786886", 43, conditions_19786886_inputs, 12, 3, conditions_19786886_palette, conditions_19786886_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_24903817", 44, conditions_24903817_inputs, 12, 3, conditions_24903817_palette, conditions_24903817_arrays},
#endif
#if defined ALL
    {"conditions_34552976", 45, conditions_34552976_inputs, 12, 3, conditions_34552976_palette, conditions_34552976_arrays},
#endif
#if defined ALL
    {"conditions_38319036", 46, conditions_38319036_inputs, 12, 3, conditions_38319036_palette, conditions_38319036_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_43036831", 47, conditions_43036831_inputs, 12, 3, conditions_43036831_palette, conditions_43036831_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_6663045", 48, conditions_6663045_inputs, 12, 3, conditions_6663045_palette, conditions_6663045_arrays},
#endif
#if defined ALL
    {"conditions_83633578", 49, conditions_83633578_inputs, 12, 3, conditions_83633578_palette, conditions_83633578_arrays},
#endif
#if defined ALL && !defined __riscv
    {"conditions_8441109", 50, conditions_8441109_inputs, 12, 3, conditions_8441109_palette, conditions_8441109_arrays},
#endif
#if defined ALL && __SIZEOF_POINTER__ == 8
    {"conditions_90181051", 51, conditions_90181051_inputs, 12, 3, conditions_90181051_palette, conditions_90181051_arrays},
#endif
#if defined ALL
    {"conditions_9504210", 52, conditions_9504210_inputs, 12, 3, conditions_9504210_palette, conditions_9504210_arrays},
#endif
#if defined ALL
    {"conditions_47872771", 53, conditions_47872771_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_62219577", 54, conditions_62219577_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_93487514", 55, conditions_93487514_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_28271840", 56, conditions_28271840_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_14444267", 57, conditions_14444267_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_21860580", 58, conditions_21860580_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_36675030", 59, conditions_36675030_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_42550216", 60, conditions_42550216_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_4303097", 61, conditions_4303097_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_58690346", 62, conditions_58690346_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_90074482", 63, conditions_90074482_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_18506894", 64, conditions_18506894_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_25655425", 65, conditions_25655425_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_3267849", 66, conditions_3267849_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_36910232", 67, conditions_36910232_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_7385053", 68, conditions_7385053_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_88038306", 69, conditions_88038306_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_90288557", 70, conditions_90288557_inputs, 12, 4, 0, 0},
#endif
    {"conditions_9299698", 71, conditions_9299698_inputs, 12, 4, 0, 0},
#if defined ALL
    {"conditions_9745576", 72, conditions_9745576_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_45944552", 73, conditions_45944552_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_47118293", 74, conditions_47118293_inputs, 12, 5, 0, 0},
#endif
    {"conditions_47197146", 75, conditions_47197146_inputs, 12, 5, 0, 0},
#if defined ALL
    {"conditions_561768", 76, conditions_561768_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_62077900", 77, conditions_62077900_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_65398723", 78, conditions_65398723_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_86079855", 79, conditions_86079855_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_88279904", 80, conditions_88279904_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_62367778", 81, conditions_62367778_inputs, 12, 5, conditions_62367778_palette, conditions_62367778_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_44581938", 82, conditions_44581938_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_47632189", 83, conditions_47632189_inputs, 3, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_62026531", 84, conditions_62026531_inputs, 3, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_89722759", 85, conditions_89722759_inputs, 3, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_46958161", 86, conditions_46958161_inputs, 12, 3, conditions_46958161_palette, conditions_46958161_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_54358366", 87, conditions_54358366_inputs, 12, 3, conditions_54358366_palette, conditions_54358366_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_54558663", 88, conditions_54558663_inputs, 12, 3, conditions_54558663_palette, conditions_54558663_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_58592456", 89, conditions_58592456_inputs, 12, 3, conditions_58592456_palette, conditions_58592456_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_97042941", 90, conditions_97042941_inputs, 12, 3, conditions_97042941_palette, conditions_97042941_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_99020530", 91, conditions_99020530_inputs, 12, 3, conditions_99020530_palette, conditions_99020530_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_999283", 92, conditions_999283_inputs, 12, 3, conditions_999283_palette, conditions_999283_arrays},
#endif
#if defined ALL
    {"conditions_25829099", 93, conditions_25829099_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_2614149", 94, conditions_2614149_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_29173106", 95, conditions_29173106_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_30959588", 96, conditions_30959588_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_40573581", 97, conditions_40573581_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_84097975", 98, conditions_84097975_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_1074482", 99, conditions_1074482_inputs, 12, 2, conditions_1074482_palette, conditions_1074482_arrays},
#endif
    {"conditions_24183690", 100, conditions_24183690_inputs, 12, 2, conditions_24183690_palette, conditions_24183690_arrays},
#if defined ALL
    {"conditions_57044526", 101, conditions_57044526_inputs, 12, 2, conditions_57044526_palette, conditions_57044526_arrays},
#endif
#if defined ALL
    {"conditions_5826183", 102, conditions_5826183_inputs, 12, 2, conditions_5826183_palette, conditions_5826183_arrays},
#endif
#if defined ALL
    {"conditions_79240614", 103, conditions_79240614_inputs, 12, 2, conditions_79240614_palette, conditions_79240614_arrays},
#endif
#if defined ALL
    {"conditions_79599423", 104, conditions_79599423_inputs, 12, 2, conditions_79599423_palette, conditions_79599423_arrays},
#endif
#if defined ALL
    {"conditions_92658835", 105, conditions_92658835_inputs, 12, 2, conditions_92658835_palette, conditions_92658835_arrays},
#endif
#if defined ALL
    {"conditions_97764764", 106, conditions_97764764_inputs, 12, 2, conditions_97764764_palette, conditions_97764764_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_10221040", 107, conditions_10221040_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"conditions_13395027", 108, conditions_13395027_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_24158282", 109, conditions_24158282_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_27419255", 110, conditions_27419255_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_28529989", 111, conditions_28529989_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_45650278", 112, conditions_45650278_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_57050217", 113, conditions_57050217_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_6496742", 114, conditions_6496742_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_7100969", 115, conditions_7100969_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_79786337", 116, conditions_79786337_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_81738963", 117, conditions_81738963_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_96132060", 118, conditions_96132060_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_48768229", 119, conditions_48768229_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_85540432", 120, conditions_85540432_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_86722655", 121, conditions_86722655_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_70125116", 122, conditions_70125116_inputs, 12, 4, conditions_70125116_palette, conditions_70125116_arrays},
#endif
#if defined ALL
    {"conditions_82042249", 123, conditions_82042249_inputs, 12, 4, conditions_82042249_palette, conditions_82042249_arrays},
#endif
#if defined ALL
    {"conditions_83930758", 124, conditions_83930758_inputs, 12, 4, conditions_83930758_palette, conditions_83930758_arrays},
#endif
#if defined ALL
    {"conditions_83842007", 125, conditions_83842007_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_99720045", 126, conditions_99720045_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_45357403", 127, conditions_45357403_inputs, 12, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_55277294", 128, conditions_55277294_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_62423265", 129, conditions_62423265_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_33373964", 130, conditions_33373964_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_42643459", 131, conditions_42643459_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_85551414", 132, conditions_85551414_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_17483937", 133, conditions_17483937_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_33496962", 134, conditions_33496962_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_68129051", 135, conditions_68129051_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_12443679", 136, conditions_12443679_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_15961751", 137, conditions_15961751_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_17262214", 138, conditions_17262214_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_21000193", 139, conditions_21000193_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_26915597", 140, conditions_26915597_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_5359031", 141, conditions_5359031_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_55085116", 142, conditions_55085116_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_5812602", 143, conditions_5812602_inputs, 8, 3, 0, 0},
#endif
    {"conditions_68810803", 144, conditions_68810803_inputs, 6, 3, 0, 0},
#if defined ALL
    {"conditions_84967845", 145, conditions_84967845_inputs, 8, 3, 0, 0},
#endif
    {"conditions_93415850", 146, conditions_93415850_inputs, 8, 3, 0, 0},
#if defined ALL
    {"conditions_98512539", 147, conditions_98512539_inputs, 8, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_52275513", 148, conditions_52275513_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_92801539", 149, conditions_92801539_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_38347560", 150, conditions_38347560_inputs, 12, 4, conditions_38347560_palette, conditions_38347560_arrays},
#endif
#if defined ALL
    {"conditions_52317586", 151, conditions_52317586_inputs, 12, 4, conditions_52317586_palette, conditions_52317586_arrays},
#endif
#if defined ALL
    {"conditions_11170498", 152, conditions_11170498_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_11819895", 153, conditions_11819895_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_2399835", 154, conditions_2399835_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_24609997", 155, conditions_24609997_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_34308080", 156, conditions_34308080_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_40876513", 157, conditions_40876513_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_6449764", 158, conditions_6449764_inputs, 6, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_6526590", 159, conditions_6526590_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_90472795", 160, conditions_90472795_inputs, 6, 4, 0, 0},
#endif
    {"conditions_92408660", 161, conditions_92408660_inputs, 6, 4, 0, 0},
#if defined ALL
    {"conditions_92786150", 162, conditions_92786150_inputs, 6, 4, 0, 0},
#endif
    {"conditions_99634806", 163, conditions_99634806_inputs, 6, 4, 0, 0},
#if defined ALL
    {"conditions_14357803", 164, conditions_14357803_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_19122952", 165, conditions_19122952_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_499952", 166, conditions_499952_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_50437401", 167, conditions_50437401_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_66741903", 168, conditions_66741903_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_93620914", 169, conditions_93620914_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_99204669", 170, conditions_99204669_inputs, 9, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_37153255", 171, conditions_37153255_inputs, 12, 4, conditions_37153255_palette, conditions_37153255_arrays},
#endif
#if defined ALL
    {"conditions_77556957", 172, conditions_77556957_inputs, 12, 4, conditions_77556957_palette, conditions_77556957_arrays},
#endif
#if defined ALL
    {"conditions_21710141", 173, conditions_21710141_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_94611207", 174, conditions_94611207_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_19683201", 175, conditions_19683201_inputs, 12, 4, conditions_19683201_palette, conditions_19683201_arrays},
#endif
#if defined ALL
    {"conditions_29320606", 176, conditions_29320606_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_35460753", 177, conditions_35460753_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_72021693", 178, conditions_72021693_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_9106643", 179, conditions_9106643_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_94644172", 180, conditions_94644172_inputs, 9, 3, 0, 0},
#endif
    {"conditions_18952962", 181, conditions_18952962_inputs, 12, 3, conditions_18952962_palette, conditions_18952962_arrays},
    {"conditions_39017364", 182, conditions_39017364_inputs, 12, 3, conditions_39017364_palette, conditions_39017364_arrays},
#if defined ALL
    {"conditions_49357979", 183, conditions_49357979_inputs, 12, 3, conditions_49357979_palette, conditions_49357979_arrays},
#endif
#if defined ALL
    {"conditions_52823598", 184, conditions_52823598_inputs, 12, 3, conditions_52823598_palette, conditions_52823598_arrays},
#endif
#if defined ALL
    {"conditions_65269537", 185, conditions_65269537_inputs, 12, 3, conditions_65269537_palette, conditions_65269537_arrays},
#endif
#if defined ALL
    {"conditions_9049623", 186, conditions_9049623_inputs, 12, 3, conditions_9049623_palette, conditions_9049623_arrays},
#endif
#if defined ALL
    {"conditions_1472123", 187, conditions_1472123_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_46827588", 188, conditions_46827588_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_79856093", 189, conditions_79856093_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_81750994", 190, conditions_81750994_inputs, 9, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_94826878", 191, conditions_94826878_inputs, 10, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_59648822", 192, conditions_59648822_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_22211586", 193, conditions_22211586_inputs, 12, 3, conditions_22211586_palette, conditions_22211586_arrays},
#endif
#if defined ALL
    {"conditions_20374912", 194, conditions_20374912_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_4074621", 195, conditions_4074621_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_44744501", 196, conditions_44744501_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_78786732", 197, conditions_78786732_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_96962063", 198, conditions_96962063_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_41112898", 199, conditions_41112898_inputs, 12, 3, conditions_41112898_palette, conditions_41112898_arrays},
#endif
#if defined ALL
    {"conditions_45472878", 200, conditions_45472878_inputs, 12, 3, conditions_45472878_palette, conditions_45472878_arrays},
#endif
#if defined ALL
    {"conditions_62915668", 201, conditions_62915668_inputs, 12, 3, conditions_62915668_palette, conditions_62915668_arrays},
#endif
#if defined ALL
    {"conditions_8738529", 202, conditions_8738529_inputs, 12, 3, conditions_8738529_palette, conditions_8738529_arrays},
#endif
#if defined ALL
    {"conditions_17282686", 203, conditions_17282686_inputs, 11, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_24629532", 204, conditions_24629532_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_39704431", 205, conditions_39704431_inputs, 11, 3, 0, 0},
#endif
    {"conditions_42683971", 206, conditions_42683971_inputs, 11, 3, 0, 0},
#if defined ALL
    {"conditions_621642", 207, conditions_621642_inputs, 11, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_86413914", 208, conditions_86413914_inputs, 11, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_91782997", 209, conditions_91782997_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_9733794", 210, conditions_9733794_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_10135513", 211, conditions_10135513_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_12075163", 212, conditions_12075163_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_17200840", 213, conditions_17200840_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_20734287", 214, conditions_20734287_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_2083298", 215, conditions_2083298_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_25199953", 216, conditions_25199953_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_39006187", 217, conditions_39006187_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_40617485", 218, conditions_40617485_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_40983268", 219, conditions_40983268_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_63676786", 220, conditions_63676786_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_70800509", 221, conditions_70800509_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_24416371", 222, conditions_24416371_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_38926972", 223, conditions_38926972_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_74979408", 224, conditions_74979408_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_79878598", 225, conditions_79878598_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_8239351", 226, conditions_8239351_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_8296568", 227, conditions_8296568_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_94327653", 228, conditions_94327653_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_19664144", 229, conditions_19664144_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_40934406", 230, conditions_40934406_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_42117428", 231, conditions_42117428_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_88420750", 232, conditions_88420750_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_93800065", 233, conditions_93800065_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_33605260", 234, conditions_33605260_inputs, 6, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_76211638", 235, conditions_76211638_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_85471083", 236, conditions_85471083_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_99825489", 237, conditions_99825489_inputs, 3, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_32038118", 238, conditions_32038118_inputs, 9, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_57604549", 239, conditions_57604549_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_59771850", 240, conditions_59771850_inputs, 9, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_6529739", 241, conditions_6529739_inputs, 9, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_68761037", 242, conditions_68761037_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_71384540", 243, conditions_71384540_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_73491327", 244, conditions_73491327_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_73602928", 245, conditions_73602928_inputs, 12, 4, 0, 0},
#endif
#if defined __GNUC__
    {"conditions_22616978", 246, conditions_22616978_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_30068125", 247, conditions_30068125_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_30226592", 248, conditions_30226592_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_4856746", 249, conditions_4856746_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_51382974", 250, conditions_51382974_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_85436086", 251, conditions_85436086_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_98675211", 252, conditions_98675211_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_20776433", 253, conditions_20776433_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_21683198", 254, conditions_21683198_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_32544743", 255, conditions_32544743_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_35229387", 256, conditions_35229387_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_41137365", 257, conditions_41137365_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_43076072", 258, conditions_43076072_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_8097989", 259, conditions_8097989_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_8221036", 260, conditions_8221036_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_84275977", 261, conditions_84275977_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_96346819", 262, conditions_96346819_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_39784194", 263, conditions_39784194_inputs, 12, 3, conditions_39784194_palette, conditions_39784194_arrays},
#endif
#if defined ALL
    {"conditions_46237921", 264, conditions_46237921_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_84678520", 265, conditions_84678520_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_86772699", 266, conditions_86772699_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_3435240", 267, conditions_3435240_inputs, 12, 6, conditions_3435240_palette, conditions_3435240_arrays},
#endif
#if defined ALL
    {"conditions_42431002", 268, conditions_42431002_inputs, 12, 6, conditions_42431002_palette, conditions_42431002_arrays},
#endif
#if defined ALL
    {"conditions_45184822", 269, conditions_45184822_inputs, 12, 6, conditions_45184822_palette, conditions_45184822_arrays},
#endif
#if defined ALL
    {"conditions_47211577", 270, conditions_47211577_inputs, 12, 6, conditions_47211577_palette, conditions_47211577_arrays},
#endif
#if defined ALL
    {"conditions_49913109", 271, conditions_49913109_inputs, 12, 6, conditions_49913109_palette, conditions_49913109_arrays},
#endif
#if defined ALL
    {"conditions_5288473", 272, conditions_5288473_inputs, 12, 6, conditions_5288473_palette, conditions_5288473_arrays},
#endif
#if defined ALL
    {"conditions_6962483", 273, conditions_6962483_inputs, 12, 6, conditions_6962483_palette, conditions_6962483_arrays},
#endif
#if defined ALL
    {"conditions_80212640", 274, conditions_80212640_inputs, 12, 6, conditions_80212640_palette, conditions_80212640_arrays},
#endif
#if defined ALL
    {"conditions_91913647", 275, conditions_91913647_inputs, 12, 6, conditions_91913647_palette, conditions_91913647_arrays},
#endif
#if defined ALL
    {"conditions_14024056", 276, conditions_14024056_inputs, 12, 4, conditions_14024056_palette, conditions_14024056_arrays},
#endif
#if defined ALL
    {"conditions_1637195", 277, conditions_1637195_inputs, 12, 4, conditions_1637195_palette, conditions_1637195_arrays},
#endif
#if defined ALL
    {"conditions_71354452", 278, conditions_71354452_inputs, 12, 4, conditions_71354452_palette, conditions_71354452_arrays},
#endif
#if defined ALL
    {"conditions_72079053", 279, conditions_72079053_inputs, 12, 4, conditions_72079053_palette, conditions_72079053_arrays},
#endif
    {"conditions_85499842", 280, conditions_85499842_inputs, 12, 4, conditions_85499842_palette, conditions_85499842_arrays},
#if defined ALL && defined __GNUC__
    {"conditions_22407150", 281, conditions_22407150_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_26621133", 282, conditions_26621133_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_31644866", 283, conditions_31644866_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_5407577", 284, conditions_5407577_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_38864775", 285, conditions_38864775_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_54775869", 286, conditions_54775869_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_733501", 287, conditions_733501_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_240101", 288, conditions_240101_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_57296165", 289, conditions_57296165_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_71135135", 290, conditions_71135135_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_1221645", 291, conditions_1221645_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_88532904", 292, conditions_88532904_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_51453131", 293, conditions_51453131_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_17007204", 294, conditions_17007204_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_42602688", 295, conditions_42602688_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_54295503", 296, conditions_54295503_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_74544470", 297, conditions_74544470_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_7487657", 298, conditions_7487657_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_76579417", 299, conditions_76579417_inputs, 7, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_96523122", 300, conditions_96523122_inputs, 7, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_20993083", 301, conditions_20993083_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_46548386", 302, conditions_46548386_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_59461656", 303, conditions_59461656_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_4306621", 304, conditions_4306621_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_78192756", 305, conditions_78192756_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_79385211", 306, conditions_79385211_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_79709154", 307, conditions_79709154_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_92539214", 308, conditions_92539214_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_1781607", 309, conditions_1781607_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_3044564", 310, conditions_3044564_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_6462922", 311, conditions_6462922_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_21079883", 312, conditions_21079883_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_53849295", 313, conditions_53849295_inputs, 12, 5, conditions_53849295_palette, conditions_53849295_arrays},
#endif
#if defined ALL
    {"conditions_38480268", 314, conditions_38480268_inputs, 12, 5, conditions_38480268_palette, conditions_38480268_arrays},
#endif
#if defined ALL
    {"conditions_48277494", 315, conditions_48277494_inputs, 12, 5, conditions_48277494_palette, conditions_48277494_arrays},
#endif
#if defined ALL
    {"conditions_53069013", 316, conditions_53069013_inputs, 12, 5, conditions_53069013_palette, conditions_53069013_arrays},
#endif
#if defined ALL
    {"conditions_62814713", 317, conditions_62814713_inputs, 12, 5, conditions_62814713_palette, conditions_62814713_arrays},
#endif
#if defined ALL
    {"conditions_63531183", 318, conditions_63531183_inputs, 12, 5, conditions_63531183_palette, conditions_63531183_arrays},
#endif
#if defined ALL
    {"conditions_64046782", 319, conditions_64046782_inputs, 12, 5, conditions_64046782_palette, conditions_64046782_arrays},
#endif
#if defined ALL
    {"conditions_67127322", 320, conditions_67127322_inputs, 12, 5, conditions_67127322_palette, conditions_67127322_arrays},
#endif
#if defined ALL
    {"conditions_71691247", 321, conditions_71691247_inputs, 12, 5, conditions_71691247_palette, conditions_71691247_arrays},
#endif
#if defined ALL
    {"conditions_72562144", 322, conditions_72562144_inputs, 12, 5, conditions_72562144_palette, conditions_72562144_arrays},
#endif
#if defined ALL
    {"conditions_77999286", 323, conditions_77999286_inputs, 12, 5, conditions_77999286_palette, conditions_77999286_arrays},
#endif
#if defined ALL
    {"conditions_79573013", 324, conditions_79573013_inputs, 12, 5, conditions_79573013_palette, conditions_79573013_arrays},
#endif
#if defined ALL
    {"conditions_9795183", 325, conditions_9795183_inputs, 12, 5, conditions_9795183_palette, conditions_9795183_arrays},
#endif
    {"conditions_12255679", 326, conditions_12255679_inputs, 12, 4, 0, 0},
#if defined ALL
    {"conditions_61729029", 327, conditions_61729029_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_1620499", 328, conditions_1620499_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_58618932", 329, conditions_58618932_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_60858683", 330, conditions_60858683_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_72449678", 331, conditions_72449678_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_16084651", 332, conditions_16084651_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_23857197", 333, conditions_23857197_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_31982267", 334, conditions_31982267_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_32406562", 335, conditions_32406562_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_37164724", 336, conditions_37164724_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_48950273", 337, conditions_48950273_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_49914382", 338, conditions_49914382_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_51704848", 339, conditions_51704848_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_6222645", 340, conditions_6222645_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_77920646", 341, conditions_77920646_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_57944645", 342, conditions_57944645_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_29434584", 343, conditions_29434584_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_29588167", 344, conditions_29588167_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_39873736", 345, conditions_39873736_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_4931978", 346, conditions_4931978_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_5982235", 347, conditions_5982235_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_70016509", 348, conditions_70016509_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_72059230", 349, conditions_72059230_inputs, 5, 3, 0, 0},
#endif
    {"conditions_82357746", 350, conditions_82357746_inputs, 5, 3, 0, 0},
#if defined ALL
    {"conditions_92450822", 351, conditions_92450822_inputs, 12, 4, conditions_92450822_palette, conditions_92450822_arrays},
#endif
#if defined ALL
    {"conditions_11495829", 352, conditions_11495829_inputs, 12, 5, conditions_11495829_palette, conditions_11495829_arrays},
#endif
#if defined ALL
    {"conditions_17581574", 353, conditions_17581574_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_31518908", 354, conditions_31518908_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_32034569", 355, conditions_32034569_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_69964586", 356, conditions_69964586_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_7936663", 357, conditions_7936663_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_11298882", 358, conditions_11298882_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_40347348", 359, conditions_40347348_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_5719903", 360, conditions_5719903_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_84763341", 361, conditions_84763341_inputs, 12, 4, 0, 0},
#endif
    {"conditions_17926500", 362, conditions_17926500_inputs, 8, 4, 0, 0},
#if defined ALL
    {"conditions_30515047", 363, conditions_30515047_inputs, 12, 6, conditions_30515047_palette, conditions_30515047_arrays},
#endif
#if defined ALL
    {"conditions_43403229", 364, conditions_43403229_inputs, 12, 6, conditions_43403229_palette, conditions_43403229_arrays},
#endif
#if defined ALL
    {"conditions_52965586", 365, conditions_52965586_inputs, 12, 6, conditions_52965586_palette, conditions_52965586_arrays},
#endif
#if defined ALL
    {"conditions_69515588", 366, conditions_69515588_inputs, 12, 6, conditions_69515588_palette, conditions_69515588_arrays},
#endif
#if defined ALL
    {"conditions_10972068", 367, conditions_10972068_inputs, 12, 5, conditions_10972068_palette, conditions_10972068_arrays},
#endif
#if defined ALL
    {"conditions_30249778", 368, conditions_30249778_inputs, 12, 5, conditions_30249778_palette, conditions_30249778_arrays},
#endif
#if defined ALL
    {"conditions_40820029", 369, conditions_40820029_inputs, 12, 5, conditions_40820029_palette, conditions_40820029_arrays},
#endif
#if defined ALL
    {"conditions_44088968", 370, conditions_44088968_inputs, 12, 5, conditions_44088968_palette, conditions_44088968_arrays},
#endif
    {"conditions_9989992", 371, conditions_9989992_inputs, 12, 5, conditions_9989992_palette, conditions_9989992_arrays},
#if defined ALL
    {"conditions_17445314", 372, conditions_17445314_inputs, 12, 6, conditions_17445314_palette, conditions_17445314_arrays},
#endif
#if defined ALL
    {"conditions_26866423", 373, conditions_26866423_inputs, 12, 6, conditions_26866423_palette, conditions_26866423_arrays},
#endif
#if defined ALL
    {"conditions_98235469", 374, conditions_98235469_inputs, 12, 6, conditions_98235469_palette, conditions_98235469_arrays},
#endif
#if defined ALL
    {"conditions_28112689", 375, conditions_28112689_inputs, 12, 3, conditions_28112689_palette, conditions_28112689_arrays},
#endif
#if defined ALL
    {"conditions_38763576", 376, conditions_38763576_inputs, 12, 3, conditions_38763576_palette, conditions_38763576_arrays},
#endif
#if defined ALL
    {"conditions_4729906", 377, conditions_4729906_inputs, 12, 3, conditions_4729906_palette, conditions_4729906_arrays},
#endif
#if defined ALL
    {"conditions_55941386", 378, conditions_55941386_inputs, 12, 3, conditions_55941386_palette, conditions_55941386_arrays},
#endif
#if defined ALL
    {"conditions_64965660", 379, conditions_64965660_inputs, 12, 3, conditions_64965660_palette, conditions_64965660_arrays},
#endif
    {"conditions_71072174", 380, conditions_71072174_inputs, 12, 3, conditions_71072174_palette, conditions_71072174_arrays},
#if defined ALL
    {"conditions_76153505", 381, conditions_76153505_inputs, 12, 3, conditions_76153505_palette, conditions_76153505_arrays},
#endif
#if defined ALL
    {"conditions_81370626", 382, conditions_81370626_inputs, 12, 3, conditions_81370626_palette, conditions_81370626_arrays},
#endif
    {"conditions_8937643", 383, conditions_8937643_inputs, 12, 3, conditions_8937643_palette, conditions_8937643_arrays},
#if defined ALL
    {"conditions_21363155", 384, conditions_21363155_inputs, 12, 3, conditions_21363155_palette, conditions_21363155_arrays},
#endif
#if defined ALL
    {"conditions_29799152", 385, conditions_29799152_inputs, 12, 3, conditions_29799152_palette, conditions_29799152_arrays},
#endif
#if defined ALL
    {"conditions_31669503", 386, conditions_31669503_inputs, 12, 3, conditions_31669503_palette, conditions_31669503_arrays},
#endif
#if defined ALL
    {"conditions_3274312", 387, conditions_3274312_inputs, 12, 3, conditions_3274312_palette, conditions_3274312_arrays},
#endif
#if defined ALL
    {"conditions_39004636", 388, conditions_39004636_inputs, 12, 3, conditions_39004636_palette, conditions_39004636_arrays},
#endif
#if defined ALL
    {"conditions_78724554", 389, conditions_78724554_inputs, 12, 3, conditions_78724554_palette, conditions_78724554_arrays},
#endif
#if defined ALL
    {"conditions_96876905", 390, conditions_96876905_inputs, 12, 3, conditions_96876905_palette, conditions_96876905_arrays},
#endif
#if defined ALL
    {"conditions_11579976", 391, conditions_11579976_inputs, 12, 3, conditions_11579976_palette, conditions_11579976_arrays},
#endif
#if defined ALL
    {"conditions_25137772", 392, conditions_25137772_inputs, 12, 3, conditions_25137772_palette, conditions_25137772_arrays},
#endif
#if defined ALL
    {"conditions_99636438", 393, conditions_99636438_inputs, 12, 3, conditions_99636438_palette, conditions_99636438_arrays},
#endif
    {"conditions_34298931", 394, conditions_34298931_inputs, 12, 3, conditions_34298931_palette, conditions_34298931_arrays},
    {"conditions_36757502", 395, conditions_36757502_inputs, 6, 3, 0, 0},
#if defined ALL
    {"conditions_52800068", 396, conditions_52800068_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_53580017", 397, conditions_53580017_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_66535890", 398, conditions_66535890_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_67517259", 399, conditions_67517259_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_72197145", 400, conditions_72197145_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_83433772", 401, conditions_83433772_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_87723299", 402, conditions_87723299_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_35370640", 403, conditions_35370640_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_74889130", 404, conditions_74889130_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_78143909", 405, conditions_78143909_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_94168168", 406, conditions_94168168_inputs, 12, 4, 0, 0},
#endif
    {"conditions_29227701", 407, conditions_29227701_inputs, 12, 5, conditions_29227701_palette, conditions_29227701_arrays},
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_14807505", 408, conditions_14807505_inputs, 10, 5, 0, 0},
#endif
#if defined ALL
    {"conditions_61242219", 409, conditions_61242219_inputs, 12, 5, 0, 0},
#endif
    {"conditions_15935918", 410, conditions_15935918_inputs, 12, 4, conditions_15935918_palette, conditions_15935918_arrays},
#if defined ALL
    {"conditions_32625464", 411, conditions_32625464_inputs, 12, 4, conditions_32625464_palette, conditions_32625464_arrays},
#endif
#if defined ALL
    {"conditions_41067319", 412, conditions_41067319_inputs, 12, 4, conditions_41067319_palette, conditions_41067319_arrays},
#endif
#if defined ALL
    {"conditions_48544386", 413, conditions_48544386_inputs, 12, 4, conditions_48544386_palette, conditions_48544386_arrays},
#endif
#if defined ALL
    {"conditions_54865037", 414, conditions_54865037_inputs, 12, 4, conditions_54865037_palette, conditions_54865037_arrays},
#endif
#if defined ALL
    {"conditions_584162", 415, conditions_584162_inputs, 12, 4, conditions_584162_palette, conditions_584162_arrays},
#endif
#if defined ALL
    {"conditions_62403348", 416, conditions_62403348_inputs, 12, 4, conditions_62403348_palette, conditions_62403348_arrays},
#endif
#if defined ALL
    {"conditions_12888490", 417, conditions_12888490_inputs, 7, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_22180261", 418, conditions_22180261_inputs, 7, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_34956524", 419, conditions_34956524_inputs, 7, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_39000883", 420, conditions_39000883_inputs, 7, 4, 0, 0},
#endif
    {"conditions_55018121", 421, conditions_55018121_inputs, 7, 4, 0, 0},
#if defined ALL
    {"conditions_63410448", 422, conditions_63410448_inputs, 7, 4, 0, 0},
#endif
    {"conditions_65303686", 423, conditions_65303686_inputs, 7, 4, 0, 0},
#if defined ALL
    {"conditions_8120074", 424, conditions_8120074_inputs, 7, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_86895866", 425, conditions_86895866_inputs, 7, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_13668496", 426, conditions_13668496_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_13668737", 427, conditions_13668737_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_22583320", 428, conditions_22583320_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_3879503", 429, conditions_3879503_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_60496034", 430, conditions_60496034_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_63531949", 431, conditions_63531949_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_86086203", 432, conditions_86086203_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_92167476", 433, conditions_92167476_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_11707833", 434, conditions_11707833_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_11893671", 435, conditions_11893671_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_17511962", 436, conditions_17511962_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_30269856", 437, conditions_30269856_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_39298993", 438, conditions_39298993_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_45765772", 439, conditions_45765772_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_6369268", 440, conditions_6369268_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_73712610", 441, conditions_73712610_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_79468532", 442, conditions_79468532_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_86633816", 443, conditions_86633816_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_93755541", 444, conditions_93755541_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_10435046", 445, conditions_10435046_inputs, 12, 4, conditions_10435046_palette, conditions_10435046_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_25152489", 446, conditions_25152489_inputs, 12, 4, conditions_25152489_palette, conditions_25152489_arrays},
#endif
#if defined ALL
    {"conditions_44315519", 447, conditions_44315519_inputs, 12, 4, conditions_44315519_palette, conditions_44315519_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_45497712", 448, conditions_45497712_inputs, 12, 4, conditions_45497712_palette, conditions_45497712_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_57795932", 449, conditions_57795932_inputs, 12, 4, conditions_57795932_palette, conditions_57795932_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_9995535", 450, conditions_9995535_inputs, 12, 4, conditions_9995535_palette, conditions_9995535_arrays},
#endif
#if defined ALL
    {"conditions_26802257", 451, conditions_26802257_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_57182180", 452, conditions_57182180_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_64617195", 453, conditions_64617195_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_20467915", 454, conditions_20467915_inputs, 2, 3, 0, 0},
#endif
#if defined __GNUC__
    {"conditions_40815186", 455, conditions_40815186_inputs, 2, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"conditions_65613438", 456, conditions_65613438_inputs, 2, 3, 0, 0},
#endif
#if defined __GNUC__
    {"conditions_66804849", 457, conditions_66804849_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"conditions_18048130", 458, conditions_18048130_inputs, 12, 3, conditions_18048130_palette, conditions_18048130_arrays},
#endif
#if defined ALL
    {"conditions_65433400", 459, conditions_65433400_inputs, 12, 3, conditions_65433400_palette, conditions_65433400_arrays},
#endif
#if defined ALL
    {"conditions_71531063", 460, conditions_71531063_inputs, 12, 3, conditions_71531063_palette, conditions_71531063_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_40087238", 461, conditions_40087238_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"conditions_89012732", 462, conditions_89012732_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_1323709", 463, conditions_1323709_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_54490107", 464, conditions_54490107_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_56655348", 465, conditions_56655348_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_57191127", 466, conditions_57191127_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_72071873", 467, conditions_72071873_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_91814498", 468, conditions_91814498_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"conditions_99322989", 469, conditions_99322989_inputs, 6, 4, 0, 0},
#endif
    {0},
};
static const struct Case *volatile first_case = cases;

NOINLINE int Bench(void) {
  int failures = 0;
  for (const struct Case *test = first_case; test->name; test++)
    failures += !Survives(test);
  return failures;
}

int main(int argc, char **argv) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &(struct sigaction){.sa_handler = Recover}, NULL);
  setvbuf(stdout, NULL, _IOLBF, 0);
  int iterations = argc > 1 ? atoi(argv[1]) : 1, failures = Bench();
  for (int n = 1; n < iterations && !failures; n++)
    failures = Bench();
  return failures ? 255 : 100;
}
