#pragma once

#include "learning/editing/edit.h"

#include <functional>

namespace understudy {

/// The rules that deleting the kind takes with it: those that name it, or a family of which it is the last.
std::vector<RuleId> rulesLostWith(const Game& game, KindId kind);

/// `wanted` if that is not taken; else "wanted 2", "wanted 3" and so on.
std::string freeName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken);
std::string freeKindName(const Game& game, const std::string& wanted);

Result<> applyTo(Game& game, const edit::AddKind& add);
Result<> applyTo(Game& game, const edit::ChangeKind& change);
Result<> applyTo(Game& game, const edit::DuplicateKind& duplicate);
Result<> applyTo(Game& game, const edit::DeleteKind& remove);

} // namespace understudy
