#define _GNU_SOURCE
#include <sched.h>
#include <stdbool.h>

static cpu_set_t all_cores;
static bool confined;

// Setting OPENBLAS_NUM_THREADS here would do nothing: libc starts after this, and resets the environment.
static void confine_to_one_core(void) {
	int current = sched_getcpu();
	if (current < 0 || sched_getaffinity(0, sizeof all_cores, &all_cores) != 0) {
		return;
	}
	cpu_set_t one_core;
	CPU_ZERO(&one_core);
	CPU_SET(current, &one_core);
	confined = sched_setaffinity(0, sizeof one_core, &one_core) == 0;
}

// The loader calls what is in this section before the constructors of all shared libraries.
__attribute__((used, section(".preinit_array"))) static void (*before_libraries)(void) = confine_to_one_core;

// This runs after them. Its priority puts it ahead of the program's other
// constructors, so a picture's decoder has all cores, as Go does.
__attribute__((constructor(101))) static void restore_all_cores(void) {
	if (confined) {
		sched_setaffinity(0, sizeof all_cores, &all_cores);
	}
}
