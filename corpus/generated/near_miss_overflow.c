// near_miss_overflow: identities where signed overflow would trap, or wrap. Each case is one small
// function, followed by its inputs. The wanted results come from the generator's evaluator, and no
// compiler. `optstone generate` writes this file: do not edit it. Most cases are built only with
// -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -ftrapv -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fwrapv -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -ftrapv -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fwrapv -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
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


#if defined ALL
// From the sketch complement_regrouped.
NOINLINE int32_t overflow_rules_14526329(int32_t x, int32_t y) {
  int32_t t = ~x;
  int32_t c = t;
  return c + y;
}
static const uint64_t overflow_rules_14526329_inputs[] = {
    0, 0, 184, 185,
    0xffffffff80000000, 0, -1, 0xffffffff80000000,
    -189, 0, 185, -3,
    0x10fd569b, 0, 0xffffffffef02aa1c, 184,
    -1, 0, 0x7fffffff, 0x7fffffff,
    0x5f23ead4, 0, 0xffffffffdde9ce7b, 0x3d0db950,
    0, 0, 0xffffffff80000000, 0xffffffff80000001,
    183, 0, 0, 184,
    0x7fffffff, 0, -2, 0x7ffffffe,
    -368, 0, 183, -184,
    -191, 0, 6, -184,
    369, 0, -185, 185,
};
#endif

#if defined ALL
// From the sketch complement_regrouped.
NOINLINE int32_t overflow_rules_33026371(int32_t x, int32_t y) {
  int32_t t = ~x;
  int32_t c = t;
  return c + 1;
}
static const uint64_t overflow_rules_33026371_inputs[] = {
    -3, 0, 3, 0xffffffff80000000,
    0x355a82ef, 0, 0xffffffffcaa57d11, 2,
    1, 0, -1, -2,
    2, 0, -2, 1,
    -6, 0, 6, -2,
    0xffffffff80000001, 0, 0x7fffffff, 0xffffffff80000000,
    0x33aeeaf2, 0, 0xffffffffcc51150e, 1,
    -1, 0, 1, 0xffffffff80000000,
    0x7fffffff, 0, 0xffffffff80000001, 0xffffffffcc51150e,
    3, 0, -3, 1,
    -3, 0, 3, 0x33aeeaf2,
    0x741f1081, 0, 0xffffffff8be0ef7f, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch constants_regrouped.
NOINLINE int32_t overflow_rules_14714844(int32_t x) {
  int32_t a = x - -0x7fffffff;
  return 0x7fffffff - a;
}
static const uint64_t overflow_rules_14714844_inputs[] = {
    0x66e00b77, 0, 0xffffffff991ff489,
    0, 0, 0,
    0x7fffffff, 0, 0xffffffff80000001,
    0x1ffeb91e, 0, 0xffffffffe00146e2,
    1, 0, -1,
    2, 0, -2,
    512, 0, -512,
    511, 0, -511,
    0x332d8163, 0, 0xffffffffccd27e9d,
    0x27273ce8, 0, 0xffffffffd8d8c318,
    0x3ffd723c, 0, 0xffffffffc0028dc4,
    0x3ffd723d, 0, 0xffffffffc0028dc3,
};
#endif

#if defined ALL
// From the sketch constants_regrouped.
NOINLINE int32_t overflow_rules_30216422(int32_t x) {
  int32_t a = -0x7fffffff - x;
  return 5 - a;
}
static const uint64_t overflow_rules_30216422_inputs[] = {
    0x3e776507, 0, 0xffffffffbe776503,
    4, 0, 0xffffffff80000000,
    6, 0, 0xffffffff80000002,
    5, 0, 0xffffffff80000001,
    0x6666666a, 0, 0xffffffffe6666666,
    0x7fffffff, 0, -5,
    0x2bc65a33, 0, 0xffffffffabc65a2f,
    0x165764f3, 0, 0xffffffff965764ef,
    0x19b56a23, 0, 0xffffffff99b56a1f,
    0x4cccccd5, 0, 0xffffffffccccccd1,
    0x336ad446, 0, 0xffffffffb36ad442,
};
#endif

#if defined ALL
// From the sketch factor_taken_out.
NOINLINE int32_t overflow_rules_2522270(int32_t x, int32_t y, int32_t k) {
  return x * k + k;
}
static const uint64_t overflow_rules_2522270_inputs[] = {
    24, 0, 11, 0xfffffffff67caf24, 2,
    0, 0, 0x7ffffffe, 11, 0,
    0xffffffff80000000, 0, 0x7fffffff, 12, -1,
    0xffffffff80000019, 0, 0xffffffff80000018, -1, 1,
    0x7ffffffe, 0, 0xffffffff80000001, -10, -1,
    0, 0, -1, 0x7fffffff, -1,
    0, 0, 0, 0x7ffffffe, 0,
    0xffffffffa9e87562, 0, 0xffffffffd4f43ab0, 12, 2,
    12, 0, 11, -1, 1,
    0, 0, -1, 0, 0,
    13, 0, 12, 0, 1,
    0x7fffffff, 0, 0x7ffffffe, 0, 1,
};
#endif

#if defined ALL
// From the sketch factor_taken_out.
NOINLINE int64_t overflow_rules_59227943(int64_t x, int64_t y, int64_t k) {
  return x * k + y * k;
}
static const uint64_t overflow_rules_59227943_inputs[] = {
    0x8000008, 0, 9, 0x7ffffff, 1,
    0xfffffffff0000000, 0, 0x8000000, 0x8000000, -1,
    0, 0, 1, 0x7fffffffffffffff, 0,
    0x7ffffffff7fffffd, 0, 0x8000000010000004, 0xfffffffff7ffffff, -1,
    1, 0, 0x7ffffff, 0xfffffffff8000000, -1,
    0x8000000008000001, 0, 0x8000000000000000, 0x8000001, 1,
    2, 0, 0xfffffffff7ffffff, 0x7ffffff, -1,
    0, 0, 0x7ffffffffffffffe, 0, 0,
    0xffffffc, 0, -2, 0x8000000, 2,
    0, 0, 0x7ffffffffffffffe, 1, 0,
    0, 0, 0x7fffffffffffffff, 0x8000001, 0,
    0xfffffffff0000001, 0, 0x7ffffff, 0x8000000, -1,
};
#endif

#if defined ALL
// From the sketch factor_taken_out.
NOINLINE int32_t overflow_rules_64270632(int32_t x, int32_t y, int32_t k) {
  return k + x * k;
}
static const uint64_t overflow_rules_64270632_inputs[] = {
    24, 0, 11, 0xfffffffff67caf24, 2,
    0, 0, 0x7ffffffe, 11, 0,
    0xffffffff80000000, 0, 0x7fffffff, 12, -1,
    0xffffffff80000019, 0, 0xffffffff80000018, -1, 1,
    0x7ffffffe, 0, 0xffffffff80000001, -10, -1,
    0, 0, -1, 0x7fffffff, -1,
    0, 0, 0, 0x7ffffffe, 0,
    0xffffffffa9e87562, 0, 0xffffffffd4f43ab0, 12, 2,
    12, 0, 11, -1, 1,
    0, 0, -1, 0, 0,
    13, 0, 12, 0, 1,
    0x7fffffff, 0, 0x7ffffffe, 0, 1,
};
#endif

#if defined ALL
// From the sketch factor_taken_out.
NOINLINE int32_t overflow_rules_84228286(int32_t x, int32_t y, int32_t k) {
  return x * 2 * k;
}
static const uint64_t overflow_rules_84228286_inputs[] = {
    36, 0, 9, 0x7fffffff, 2,
    0, 0, 0, 0xffffffff80000001, 0,
    2, 0, -1, 8, -1,
    -4, 0, 2, 5, -1,
    4, 0, 1, -4, 2,
    0, 0, -2, 4, 0,
    0, 0, 3, 4, 0,
    22, 0, 11, 10, 1,
    8, 0, -4, -1, -1,
    0, 0, 4, 1, 0,
    0, 0, 7, -3, 0,
    -8, 0, 4, 4, -1,
};
#endif

#if defined ALL
// From the sketch factor_taken_out.
NOINLINE int32_t overflow_rules_94544561(int32_t x, int32_t y, int32_t k) {
  return x * k + y * k;
}
static const uint64_t overflow_rules_94544561_inputs[] = {
    0, 0, 0, 0, 1,
    0x40000006, 0, 3, 0x20000000, 2,
    0xffffffffe0000001, 0, 0x20000000, -1, -1,
    0xdff1fdb, 0, 0x7fffffff, 0xffffffff8dff1fdc, 1,
    0xffffffffc0000000, 0, 0x1fffffff, 0x20000001, -1,
    1, 0, 1, 0, 1,
    0, 0, 0xffffffffe485e3fe, 0x20000000, 0,
    -10, 0, -3, -2, 2,
    0, 0, -1, 0, 0,
    0xffffffff80000000, 0, 0, 0xffffffff80000000, 1,
    0x7fffffff, 0, 0, 0x7fffffff, 1,
    0, 0, 0x20000000, 1, 0,
};
#endif

#if defined ALL
// From the sketch narrowed_sums_cancel.
NOINLINE int32_t overflow_rules_28621860(int64_t x, int64_t y, int64_t z) {
  int32_t a = x + y;
  int64_t t = x + z;
  int32_t b = t;
  return a - b;
}
static const uint64_t overflow_rules_28621860_inputs[] = {
    0x100000, 0, 0, 0x80001, 0xfffffffffff80001,
    -1, 0, 0x80000, 0x80000, 0x80001,
    0xfffffffffff80002, 0, -2, 0x8000000000000002, 0x80000,
    0xfffffffffff7ffff, 0, 0x7fffffffffffffff, 0xfffffffffff7ffff, 0x8000000000000000,
    0xfffffffffff80003, 0, 0xfffffffffff7ffff, 4, 0x80001,
    0x80007, 0, 0x80001, 0, 0xfffffffffff7fff9,
    0x6c6e540e, 0, 0x7fffffffffffffff, 0x8000000000000000, 0x9da4c7509391abf2,
    -1, 0, 0xfffffffffff80000, 0x80000, 0x80001,
    2, 0, 0x80000, 0x80001, 0x7ffff,
    0, 0, 0xaed46b45af009230, 0x80000, 0x80000,
    0xfffffffffff80000, 0, 1, 1, 0x80001,
    0xfffffffffff00000, 0, 0x80001, 0xfffffffffff80000, 0x80000,
};
#endif

#if defined ALL
// From the sketch narrowed_sums_cancel.
NOINLINE int32_t overflow_rules_7765000(int64_t x, int64_t y, int64_t z) {
  int64_t t = x + y;
  int32_t a = t;
  int32_t b = x;
  return b - a;
}
static const uint64_t overflow_rules_7765000_inputs[] = {
    -9, 0, 5, 9, 10,
    -10, 0, 0x93a69591caca7774, 10, 0x93a69591caca7774,
    0x7fffffff, 0, 12, 0xffffffff80000001, -1,
    1, 0, 0x8000000000000001, -1, 0,
    -1, 0, 12, 1, 0x7ffffffffffffffe,
    0xffffffff85d66ab0, 0, -1, 0xf372100a7a299550, 1,
    11, 0, -11, -11, 10,
    6, 0, 5, 0x7ffffffffffffffa, 10,
    0, 0, 12, 0x8000000000000000, 0x7fffffffffffffff,
    11, 0, 11, -11, 0x8000000000000000,
    1, 0, -2, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0x1b8d7666, 0, 0x8000000000000000, 0x2ab94235e472899a, 11,
};
#endif

#if defined ALL
// From the sketch narrowed_sums_cancel.
NOINLINE int32_t overflow_rules_79180722(int64_t x, int64_t y, int64_t z) {
  int64_t t = x + y;
  int32_t a = t;
  int32_t b = x + z;
  return b - a;
}
static const uint64_t overflow_rules_79180722_inputs[] = {
    1, 0, 5, 9, 10,
    8, 0, 2, -10, -2,
    -7, 0, -11, 10, 3,
    11, 0, 1, 0, 11,
    0, 0, -2, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0x7fffffff, 0, 11, -11, 0x800000007ffffff4,
    0xffffffff85d66ab1, 0, -1, 0xf372100a7a299550, 1,
    21, 0, -11, -11, 10,
    -1, 0, 10, 11, 10,
    -12, 0, 12, 12, 0,
    1, 0, 11, 0x7ffffffffffffff4, -11,
    -1, 0, -12, -11, -12,
};
#endif

#if defined ALL
// From the sketch negative_abs.
NOINLINE int32_t overflow_rules_53668036(int32_t x) {
  int32_t t = x <= 0;
  int32_t t2 = 0;
  if (t) {
    t2 = x;
  } else {
    t2 = -x;
  }
  return t2;
}
static const uint64_t overflow_rules_53668036_inputs[] = {
    -257, 0, 257,
    0, 0, 0,
    -1, 0, 1,
    0xffffffffaac16192, 0, 0xffffffffaac16192,
    -1, 0, -1,
    -256, 0, 256,
    0xffffffff80000000, 0, 0xffffffff80000000,
    0xffffffffe038040d, 0, 0xffffffffe038040d,
    0xffffffff80000001, 0, 0x7fffffff,
    -255, 0, 255,
    0xffffffffe7417927, 0, 0x18be86d9,
    0xffffffff80000001, 0, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch negative_divisor.
NOINLINE int32_t overflow_rules_49212503(int32_t x, int32_t y) {
  return x % -7;
}
static const uint64_t overflow_rules_49212503_inputs[] = {
    0, 0, -7, -3,
    -2, 0, 0xffffffff80000000, 1,
    1, 0, 0x7fffffff, 1,
    2, 0, 0x27e42da7, -1,
    5, 0, 0x7fa9fee8, -3,
    -6, 0, -6, -3,
    -1, 0, 0xffffffff80000001, -2,
    -3, 0, -3, -3,
    1, 0, 1, 0,
    -2, 0, 0xffffffff80000000, 0xffffffff80000001,
    -2, 0, 0xffffffff80000000, -1,
    0, 0, 7, -3,
};
#endif

#if defined ALL
// From the sketch negative_divisor.
NOINLINE int32_t overflow_rules_65123821(int32_t x, int32_t y) {
  return x % -y;
}
static const uint64_t overflow_rules_65123821_inputs[] = {
    1, 0, 0x7fffffff, -3,
    0, 0, 0xffffffff80000000, -1,
    -1, 0, 0xffffffff80000001, -2,
    0, 0, 6, 1,
    1, 0, 0x9d6b661, 3,
    0, 0, -2, 2,
    0xffffffffc0b4356a, 0, 0xffffffffc0b4356a, 0xffffffff80000001,
    2, 0, 0x7fa9fee8, -3,
    0, 0, -1, 1,
    -1, 0, 0xffffffff80000000, 0xffffffff80000001,
    1, 0, 7, -3,
    0, 0, 0x27e42da7, -1,
};
#endif

#if defined ALL
// From the sketch negative_divisor.
NOINLINE int32_t overflow_rules_65813620(int32_t x, int32_t y) {
  return x % INT32_MIN;
}
static const uint64_t overflow_rules_65813620_inputs[] = {
    0, 0, 0xffffffff80000000, -3,
    0x7fffffff, 0, 0x7fffffff, 1,
    7, 0, 7, -3,
    6, 0, 6, 1,
    0xffffffff80000001, 0, 0xffffffff80000001, -3,
    1, 0, 1, 0,
    -1, 0, -1, 1,
    0, 0, 0xffffffff80000000, 1,
    0, 0, 0xffffffff80000000, 0xffffffff80000001,
    0, 0, 0xffffffff80000000, -1,
    0x27e42da7, 0, 0x27e42da7, -1,
    0xffffffff80000001, 0, 0xffffffff80000001, -2,
};
#endif

#if defined ALL
// From the sketch negative_divisor.
NOINLINE int32_t overflow_rules_66736763(int32_t x, int32_t y) {
  int32_t t = -x;
  int32_t t2 = x % t;
  return t2;
}
static const uint64_t overflow_rules_66736763_inputs[] = {
    0, 0, 0xffffffff93d60555, -1,
    0, 0, 0xffffffff93d60556, 0xffffffff80000000,
    0, 0, 4, 3,
    0, 0, 0x6c29faab, 0,
    0, 0, -1, -1,
    0, 0, 0xffffffff80000001, -1,
    0, 0, 0x7fffffff, 0,
    0, 0, 0xffffffff93d60555, 0xffffffff80000001,
    0, 0, 0xffffffff93d60556, -1,
    0, 0, 0xffffffff93d60554, -3,
    0, 0, 0xffffffff93d60556, 3,
    0, 0, 0xffffffff93d60555, 1,
};
#endif

#if defined ALL
// From the sketch negative_divisor.
NOINLINE int32_t overflow_rules_8403863(int32_t x, int32_t y) {
  return x % (int32_t)-(uint32_t)y;
}
static const uint64_t overflow_rules_8403863_inputs[] = {
    1, 0, 0x7fffffff, -3,
    0, 0, 0xffffffff80000000, -1,
    -1, 0, 0xffffffff80000001, -2,
    3, 0, 3, 0xffffffff80000000,
    0, 0, 6, 1,
    0, 0, -2, 2,
    1, 0, 0x9d6b661, 3,
    -1, 0, 0xffffffff80000000, 0xffffffff80000001,
    -2, 0, 0xffffffff80000000, -3,
    2, 0, 0x7fa9fee8, -3,
    0xffffffff80000001, 0, 0xffffffff80000001, 0xffffffff80000000,
    0, 0, -1, 1,
};
#endif

#if defined ALL
// From the sketch remainder_by_top_bit.
NOINLINE uint32_t overflow_rules_36272483(uint32_t x, int32_t n) {
  return x % (uint32_t)(int32_t)(2u << n);
}
static const uint64_t overflow_rules_36272483_inputs[] = {
    1, 0, 3, 0,
    256, 0, 256, 30,
    15, 0, 0x7fffffff, 3,
    0, 0, 0, 0,
    0x7fffffff, 0, 0xffffffff, 30,
    1, 0, 1, 0,
    13, 0, 0xfffffffd, 3,
    0, 0, 0x80000000, 3,
    14, 0, 0xfffffffe, 3,
    0, 0, 6, 0,
    1, 0, 0xffffffff, 0,
    0, 0, 256, 3,
};
#endif

#if defined ALL
// From the sketch remainder_by_top_bit.
NOINLINE uint32_t overflow_rules_85844953(uint32_t x, int32_t n) {
  uint32_t t = (uint32_t)(int32_t)(1u << n);
  uint32_t t2 = x % t;
  return t2;
}
static const uint64_t overflow_rules_85844953_inputs[] = {
    7, 0, 65535, 3,
    0, 0, 1, 0,
    6, 0, 6, 31,
    0x7fffffff, 0, 0xffffffff, 31,
    0, 0, 0, 30,
    6, 0, 0xfffffffe, 3,
    0, 0, 0x80000000, 31,
    0x3ffffffd, 0, 0xfffffffd, 30,
    2, 0, 2, 3,
    7, 0, 0xffffffff, 3,
    0x3fffffff, 0, 0xffffffff, 30,
    0, 0, 9, 0,
};
#endif

#if defined ALL
// From the sketch shifts_become_product.
NOINLINE int64_t overflow_rules_29826796(int64_t x) {
  int64_t a = x;
  int64_t s = (uint64_t)a << 56;
  int64_t t = s | (a << 1);
  return t;
}
static const uint64_t overflow_rules_29826796_inputs[] = {
    0xff0000007ffffffe, 0, 0x3fffffff,
    0, 0, 0,
    0x100000000000002, 0, 1,
    0x300000000000006, 0, 3,
    0xff000000000001fe, 0, 255,
    0xff0000000001fffe, 0, 65535,
};
#endif

#if defined ALL
// From the sketch shifts_become_product.
NOINLINE int32_t overflow_rules_70222294(int32_t x) {
  int32_t a = x & 255;
  int32_t s = (uint32_t)a << 31;
  return s + a;
}
static const uint64_t overflow_rules_70222294_inputs[] = {
    0xffffffff80000001, 0, 1,
    0, 0, 0,
    0xffffffff800000ff, 0, 255,
    0xffffffff800000ff, 0, 65535,
    0xffffffff80000003, 0, 3,
    0xffffffff800000ff, 0, 0x3fffffff,
};
#endif

#if defined ALL
// From the sketch signed_negation_added.
NOINLINE uint64_t overflow_rules_54915052(uint64_t x, int64_t y) {
  uint64_t n = -y;
  return x - n;
}
static const uint64_t overflow_rules_54915052_inputs[] = {
    0xfffe000001, 0, 2, 0xfffdffffff,
    0x1645acf23e2db720, 0, 0xffffff0002000000, 0x1645adf23c2db720,
    -1, 0, 0xfffdffffff, 0xffffff0002000000,
    0, 0, 0, 0,
    0, 0, 0x7fffffffffffffff, 0x8000000000000001,
    0xaa13a2bbea8829bf, 0, 0xaa13a2bbea8829be, 1,
    0, 0, 1, -1,
    1, 0, 0xe9ba520dc3d248e1, 0x1645adf23c2db720,
    3, 0, 0x8000000000000000, 0x8000000000000003,
    0x9c1a2323c20962aa, 0, 0x1c1a2323c20962ab, 0x7fffffffffffffff,
    0x1c67cd04cb944973, 0, -1, 0x1c67cd04cb944974,
    0x800000fffdfffffd, 0, 0xfffdffffff, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch wide_sum_narrowed.
NOINLINE int64_t overflow_rules_17619100(int32_t x, int32_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return s & 0x7fffffff;
}
static const uint64_t overflow_rules_17619100_inputs[] = {
    9, 0, 5, 4,
    4, 0, 2, 0xffffffff80000002,
    1, 0, 0xffffffff80000000, 1,
    0x7fffffff, 0, -1, 0,
    0, 0, 0x7fffffff, 0xffffffff80000001,
    4, 0, 0xffffffffe36b4f8d, 0x1c94b077,
    1, 0, 0, 1,
    0x7ffffffb, 0, -4, -1,
    1, 0, 1, 0xffffffff80000000,
    0x3e47a006, 0, 0x3e47a007, 0x7fffffff,
    0x1c94b077, 0, 0x1c94b077, 0,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch wide_sum_narrowed.
NOINLINE int64_t overflow_rules_19770259(int32_t x, int32_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t t = a + b;
  int64_t s = t;
  return (int32_t)s;
}
static const uint64_t overflow_rules_19770259_inputs[] = {
    32766, 0, 32766, 0,
    65533, 0, 32767, 32766,
    0xffffffffa93a0267, 0, 0xffffffffa93a8267, -32768,
    -1, 0, -32768, 32767,
    0, 0, 7, -7,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
    1, 0, 0xffffffff873825c1, 0x78c7da40,
    32767, 0, 0, 32767,
    32766, 0, 32767, -1,
    0xffffffff80007ffe, 0, 0x7fffffff, 32767,
    -1, 0, -2, 1,
    19, 0, 9, 10,
};
#endif

#if defined ALL
// From the sketch wide_sum_narrowed.
NOINLINE int64_t overflow_rules_21391109(int32_t x, int32_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a - b;
  return (int32_t)s;
}
static const uint64_t overflow_rules_21391109_inputs[] = {
    -1, 0, 32767, 32768,
    1, 0, 0xffffffffc96723c6, 0xffffffffc96723c5,
    0xf3b1d2f, 0, 0xf3b1d36, 7,
    0xffffffff80000000, 0, 0xffffffff80000000, 0,
    -32767, 0, 1, 32768,
    0xffffffff80008000, 0, 32768, 0xffffffff80000000,
    0, 0, 0xffffffff80000001, 0xffffffff80000001,
    65538, 0, 0xffffffff80010001, 0x7fffffff,
    -1, 0, 0xffffffff80000001, 0xffffffff80000002,
    1, 0, 0x7ffffffe, 0x7ffffffd,
    0xffffffffb17db846, 0, 0xffffffffb17d3847, -32767,
    0x7fff8000, 0, -32767, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch wide_sum_narrowed.
NOINLINE int64_t overflow_rules_38359487(int32_t x, int32_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return s & 0xffff;
}
static const uint64_t overflow_rules_38359487_inputs[] = {
    9, 0, 5, 4,
    4, 0, 0xfffffffffffe0002, -65534,
    1, 0, 0xfffffffffffe0001, 0xffffffff80000000,
    0, 0, 0x7fffffff, 0xfffffffffffe0001,
    65533, 0, 0x7ffffffe, 0x1ffff,
    1, 0, -65535, 65536,
    45175, 0, 0x1c94b077, 0,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
    45175, 0, 0x1c94b076, 1,
    0, 0, -1, 0xfffffffffffe0001,
    0, 0, -4, 4,
    65535, 0, -65536, 65535,
};
#endif

#if defined ALL
// From the sketch wide_sum_narrowed.
NOINLINE int64_t overflow_rules_445705(int32_t x, int32_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a + b;
  return (int32_t)s;
}
static const uint64_t overflow_rules_445705_inputs[] = {
    0x392960ed, 0, 0x1c94b077, 0x1c94b076,
    0x636b4f88, 0, 0x7ffffffe, 0xffffffffe36b4f8a,
    0, 0, 0xffffffffe36b4f89, 0x1c94b077,
    0xffffffffc6d69f13, 0, 0xffffffffe36b4f8a, 0xffffffffe36b4f89,
    -1, 0, -1, 0,
    0, 0, 0xffffffff80000000, 0xffffffff80000000,
    -2, 0, 0x7fffffff, 0x7fffffff,
    1, 0, 0x7fffffff, 0xffffffff80000002,
    0xffffffffe36b4f8b, 0, 0xffffffffe36b4f8a, 1,
    0x392960ee, 0, 0x1c94b078, 0x1c94b076,
    0x392960ed, 0, 0x1c94b076, 0x1c94b077,
    0x636b4f8a, 0, 0xffffffffe36b4f8a, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch wide_sum_narrowed.
NOINLINE int64_t overflow_rules_7423725(int32_t x, int32_t y) {
  int64_t a = x;
  int64_t b = y;
  int64_t s = a - b;
  return s & 0xffff;
}
static const uint64_t overflow_rules_7423725_inputs[] = {
    19682, 0, 1, 0x606db31f,
    3, 0, 0xffffffff80000001, 0x7ffffffe,
    0, 0, 0xfffffffffffe0002, 0xfffffffffffe0002,
    6, 0, 7, 0xffffffff80000001,
    1, 0, 1, 0,
    65535, 0, 0x7ffffffe, 0x7fffffff,
    65535, 0, 0x7fffffff, 0xffffffff80000000,
    4, 0, 5, 1,
    65535, 0, 0xffffffff80000000, 0xffffffff80000001,
    24868, 0, 0xffffffff81576124, 0,
    2, 0, 2, 0,
    2, 0, 0xfffffffffffe0002, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch wrapping_negation_added.
NOINLINE int32_t overflow_rules_53848820(int32_t x, uint32_t y) {
  int32_t n = -y;
  return x - n;
}
static const uint64_t overflow_rules_53848820_inputs[] = {
    0xffffffff82d154c9, 0, 65536, 0x82d054c9,
    0xfffffffffffe0000, 0, -65536, 0xffff0000,
    0x20003, 0, 65537, 65538,
    0, 0, 0xffffffff80000000, 0x80000000,
    0x7fffffff, 0, 0x7fffffff, 0,
    0x6cb1f10, 0, -65537, 0x6cc1f11,
    0, 0, 1, 0xffffffff,
    -1, 0, 0xffffffff80000000, 0x7fffffff,
    1, 0, 65536, 0xffff0001,
    0xffffffff80000000, 0, 0xffffffff80000000, 0,
    2, 0, 3, 0xffffffff,
    0xffffffff8000ffff, 0, 0xffffffff80000000, 65535,
};
#endif

#if defined ALL
// From the sketch wrapping_sum_compared.
NOINLINE int32_t overflow_rules_42310867(int32_t x, int32_t y) {
  int32_t t = x - -1;
  int32_t t2 = t > 0x7ffffffe;
  return t2;
}
static const uint64_t overflow_rules_42310867_inputs[] = {
    0, 0, 0xffffffffd38afb60, 0x7fffffff,
    1, 0, 0x7ffffffe, 0x7fffffff,
    0, 0, -1, 0x7ffffffe,
    0, 0, 0, -1,
    0, 0, 0x7ffffffd, 0xffffffff80000002,
    0, 0, -2, 0,
    0, 0, 0xffffffff8d3f9f79, 3,
    0, 0, 2, 2,
    0, 0, 0xffffffff80000000, 0xffffffff8d4ffe19,
    0, 0, 3, 1,
    0, 0, 8, 0xffffffff80000001,
    0, 0, 0xffffffff80000003, 0,
};
#endif

#if defined ALL
// From the sketch wrapping_sum_compared.
NOINLINE int32_t overflow_rules_5632574(int32_t x, int32_t y) {
  return x - y - 0 > x;
}
static const uint64_t overflow_rules_5632574_inputs[] = {
    0, 0, 0, 0,
    1, 0, 32766, 0xfffffffff18dd419,
    0, 0, -32768, 0x22bdd34b,
    1, 0, -1, -2,
    0, 0, 0x7fffffff, 1,
    1, 0, 0xffffffff8236f879, -1,
    0, 0, 32766, 32767,
    0, 0, 32767, 32766,
    0, 0, 1, 0,
    1, 0, 0xffffffff84bab0a3, 0xffffffff80000000,
    0, 0, -1, 0x7fffffff,
    1, 0, 0, -1,
};
#endif

#if defined ALL
// From the sketch wrapping_sum_compared.
NOINLINE int32_t overflow_rules_59917289(int32_t x, int32_t y) {
  int32_t t = x + -5;
  int32_t t2 = t > x;
  return t2;
}
static const uint64_t overflow_rules_59917289_inputs[] = {
    0, 0, -6, 8,
    0, 0, 8, 0xffffffff80000000,
    0, 0, -5, 0x513afa16,
    0, 0, 5, -1,
    0, 0, 0x7fffffff, -4,
    0, 0, 0, 0x7fffffff,
    0, 0, -1, -5,
    0, 0, -4, -5,
    0, 0, 0xffffffffb627c607, 3,
    0, 0, 0x7ffffffe, 0xffffffff80000000,
    0, 0, 0x7ffffffe, -5,
    0, 0, 3, 0xfffffffffacde496,
};
#endif

#if defined ALL
// From the sketch wrapping_sum_compared.
NOINLINE int32_t overflow_rules_79143754(int32_t x, int32_t y) {
  return x - (int64_t)y > x;
}
static const uint64_t overflow_rules_79143754_inputs[] = {
    0, 0, 0xffffffffd38afb60, 0x5b693250,
    1, 0, 0xffffffff80000000, 0xffffffff8d4ffe19,
    0, 0, 0x5b693250, 0x5b69324f,
    0, 0, -1, 0,
    1, 0, 0x7fffffff, 0xffffffffdb693252,
    0, 0, 0x7fffffff, 1,
    1, 0, 0xffffffffa496cdb1, 0xffffffffa496cdb1,
    0, 0, 6, 0x7fffffff,
    1, 0, 0xffffffff80000000, -1,
    0, 0, 3, 0,
    0, 0, 2, 2,
    1, 0, 0xffffffffa496cdaf, 0xffffffff80000001,
};
#endif

#if defined ALL
// From the sketch wrapping_sum_compared.
NOINLINE int32_t overflow_rules_92590917(int32_t x, int32_t y) {
  return x - 1 >= 0x7ffffffe;
}
static const uint64_t overflow_rules_92590917_inputs[] = {
    0, 0, 0x7ffffffe, 0,
    0, 0, 0, 0xfffffffff4fa7c38,
    1, 0, 0x7fffffff, 0x758f855f,
    0, 0, 1, 0,
    0, 0, -1, 65536,
    0, 0, 2, 0x7fffffff,
    0, 0, 0xffffffff80000001, -2,
    0, 0, -2, 0xffffffffb2c01d7b,
    0, 0, 7, 8,
    0, 0, -3, 0xffffffffe54bd258,
    0, 0, -1, -2,
    0, 0, 0xffffffffe9229ec5, 0,
};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return overflow_rules_14526329(in[0], in[1]);
#endif
#if defined ALL
  case 1: return overflow_rules_33026371(in[0], in[1]);
#endif
#if defined ALL
  case 2: return overflow_rules_14714844(in[0]);
#endif
#if defined ALL
  case 3: return overflow_rules_30216422(in[0]);
#endif
#if defined ALL
  case 4: return overflow_rules_2522270(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 5: return overflow_rules_59227943(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 6: return overflow_rules_64270632(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 7: return overflow_rules_84228286(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 8: return overflow_rules_94544561(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 9: return overflow_rules_28621860(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 10: return overflow_rules_7765000(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 11: return overflow_rules_79180722(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 12: return overflow_rules_53668036(in[0]);
#endif
#if defined ALL
  case 13: return overflow_rules_49212503(in[0], in[1]);
#endif
#if defined ALL
  case 14: return overflow_rules_65123821(in[0], in[1]);
#endif
#if defined ALL
  case 15: return overflow_rules_65813620(in[0], in[1]);
#endif
#if defined ALL
  case 16: return overflow_rules_66736763(in[0], in[1]);
#endif
#if defined ALL
  case 17: return overflow_rules_8403863(in[0], in[1]);
#endif
#if defined ALL
  case 18: return overflow_rules_36272483(in[0], in[1]);
#endif
#if defined ALL
  case 19: return overflow_rules_85844953(in[0], in[1]);
#endif
#if defined ALL
  case 20: return overflow_rules_29826796(in[0]);
#endif
#if defined ALL
  case 21: return overflow_rules_70222294(in[0]);
#endif
#if defined ALL
  case 22: return overflow_rules_54915052(in[0], in[1]);
#endif
#if defined ALL
  case 23: return overflow_rules_17619100(in[0], in[1]);
#endif
#if defined ALL
  case 24: return overflow_rules_19770259(in[0], in[1]);
#endif
#if defined ALL
  case 25: return overflow_rules_21391109(in[0], in[1]);
#endif
#if defined ALL
  case 26: return overflow_rules_38359487(in[0], in[1]);
#endif
#if defined ALL
  case 27: return overflow_rules_445705(in[0], in[1]);
#endif
#if defined ALL
  case 28: return overflow_rules_7423725(in[0], in[1]);
#endif
#if defined ALL
  case 29: return overflow_rules_53848820(in[0], in[1]);
#endif
#if defined ALL
  case 30: return overflow_rules_42310867(in[0], in[1]);
#endif
#if defined ALL
  case 31: return overflow_rules_5632574(in[0], in[1]);
#endif
#if defined ALL
  case 32: return overflow_rules_59917289(in[0], in[1]);
#endif
#if defined ALL
  case 33: return overflow_rules_79143754(in[0], in[1]);
#endif
#if defined ALL
  case 34: return overflow_rules_92590917(in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"overflow_rules_14526329", 0, overflow_rules_14526329_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_33026371", 1, overflow_rules_33026371_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_14714844", 2, overflow_rules_14714844_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_30216422", 3, overflow_rules_30216422_inputs, 11, 3, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_2522270", 4, overflow_rules_2522270_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_59227943", 5, overflow_rules_59227943_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_64270632", 6, overflow_rules_64270632_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_84228286", 7, overflow_rules_84228286_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_94544561", 8, overflow_rules_94544561_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_28621860", 9, overflow_rules_28621860_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_7765000", 10, overflow_rules_7765000_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_79180722", 11, overflow_rules_79180722_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_53668036", 12, overflow_rules_53668036_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_49212503", 13, overflow_rules_49212503_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_65123821", 14, overflow_rules_65123821_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_65813620", 15, overflow_rules_65813620_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_66736763", 16, overflow_rules_66736763_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_8403863", 17, overflow_rules_8403863_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_36272483", 18, overflow_rules_36272483_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_85844953", 19, overflow_rules_85844953_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_29826796", 20, overflow_rules_29826796_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_70222294", 21, overflow_rules_70222294_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_54915052", 22, overflow_rules_54915052_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_17619100", 23, overflow_rules_17619100_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_19770259", 24, overflow_rules_19770259_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_21391109", 25, overflow_rules_21391109_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_38359487", 26, overflow_rules_38359487_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_445705", 27, overflow_rules_445705_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_7423725", 28, overflow_rules_7423725_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_53848820", 29, overflow_rules_53848820_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_42310867", 30, overflow_rules_42310867_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_5632574", 31, overflow_rules_5632574_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_59917289", 32, overflow_rules_59917289_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_79143754", 33, overflow_rules_79143754_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"overflow_rules_92590917", 34, overflow_rules_92590917_inputs, 12, 4, 0, 0},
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
