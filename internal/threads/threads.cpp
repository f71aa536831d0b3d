#include <dlfcn.h>
#include <opencv2/core/utility.hpp>

extern "C" void limit_opencv(void) { cv::setNumThreads(0); }

// Tesseract may be built without OpenMP, so the function is looked up, not linked.
extern "C" void limit_openmp(void) {
    static auto set_levels = reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "omp_set_max_active_levels"));
    if (set_levels != nullptr) {
        set_levels(0);
    }
}
