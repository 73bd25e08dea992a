#pragma once

#include "learning/teaching/session.h"

#include <random>

namespace understudy {

/// Any edit of a small game's boards, levels or kinds. Some are bound to be refused.
Edit randomStudioEdit(const Session& session, std::mt19937& chance);

} // namespace understudy
