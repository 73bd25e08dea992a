#include "tests/support/suite.h"

int main(int argc, char* argv[]) { return understudy::runSuites(argc, argv); }
