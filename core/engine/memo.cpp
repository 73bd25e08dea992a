#include "core/engine/memo.h"

namespace understudy {
namespace {

/// An entry is the question with its last bits, which its place tells, given to the answer plus one.
constexpr std::uint64_t answerBits = Memo::answers;

} // namespace

std::atomic<std::uint64_t>& Memo::entryFor(std::uint64_t question) {
    std::call_once(made_, [this] { table_ = std::make_unique<Table>(); });
    return (*table_)[static_cast<std::size_t>(question % table_->size())];
}

std::optional<unsigned> Memo::recall(std::uint64_t question) {
    const std::uint64_t entry = entryFor(question).load(std::memory_order_relaxed);
    if (entry == 0 || (entry & ~answerBits) != (question & ~answerBits))
        return std::nullopt;
    return static_cast<unsigned>(entry & answerBits) - 1;
}

void Memo::keep(std::uint64_t question, unsigned answer) {
    entryFor(question).store((question & ~answerBits) | (answer + 1), std::memory_order_relaxed);
}

} // namespace understudy
