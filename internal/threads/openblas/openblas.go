// Package openblas keeps OpenBLAS from starting threads, in a program that
// imports it for that effect.
//
// OpenCV links the system's BLAS, which is OpenBLAS wherever that is installed.
// As it is loaded, before main, OpenBLAS starts a thread for each further core,
// and they spin while they wait for work that never comes. It is too late by the
// time Go could set OPENBLAS_NUM_THREADS. So on Linux the process confines itself
// to one core while its libraries start, and they count just that one.
//
// Only the command imports this package. Another program may want OpenBLAS's
// threads, and a shared library cannot hold code that runs so early.
package openblas

import "C"
