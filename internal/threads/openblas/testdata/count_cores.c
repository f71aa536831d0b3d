// A stand-in for OpenBLAS, which counts the cores in the same way as it is loaded.

#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>

__attribute__((constructor)) static void count_cores(void) {
	cpu_set_t cores;
	sched_getaffinity(0, sizeof cores, &cores);
	dprintf(1, "a library counts %d\n", CPU_COUNT(&cores));
}
