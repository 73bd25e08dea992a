#pragma once

namespace understudy {

/// From now on Ctrl-C or a `kill` is only noted. A second one ends the program at once.
void catchInterruption();
bool isInterrupted();

} // namespace understudy
