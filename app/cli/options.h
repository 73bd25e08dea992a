#pragma once

#include "app/cli/generate/generate_command.h"
#include "app/cli/import_command.h"
#include "app/cli/playtest/playtest_command.h"
#include "app/cli/share_commands.h"

#include <CLI/CLI.hpp>

namespace understudy {

// Parsing fills in the request, which must outlive the command.
void addImportOptions(CLI::App& command, ImportRequest& request);
void addPlaytestOptions(CLI::App& command, PlaytestRequest& request);
void addGenerateOptions(CLI::App& command, GenerateRequest& request);
void addClipOptions(CLI::App& command, ClipRequest& request);

} // namespace understudy
