#pragma once

namespace understudy {

/// Runs the whole program. Returns 0 when done, 1 for bad input or failed work, and 2 for bad usage.
int runCommandLine(int argc, char** argv);

} // namespace understudy
