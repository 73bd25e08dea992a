#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

#include "core/model/result.h"
#include <QCoreApplication>

namespace understudy {

/// Fills a translated pattern's `{0}` to `{9}`.
inline Sentence say(const QString& pattern, const std::vector<Sentence>& parts = {}) {
    return Sentence::fillTranslated(pattern.toStdString(), parts);
}

/// The kind's name, with its picture.
inline Sentence mention(const Game& game, KindId id) { return {game.kind(id).name, id}; }

inline QString textOf(const std::string& text) { return QString::fromStdString(text); }
/// The rooms without Qt write English. Their patterns are translated here, under the context "Sentence".
inline Sentence inOwnLanguage(const Sentence& sentence) {
    return sentence.translated([](const std::string& pattern) {
        return QCoreApplication::translate("Sentence", pattern.c_str()).toStdString();
    });
}
inline QString textOf(const Sentence& sentence) { return textOf(inOwnLanguage(sentence).text()); }
/// One that holds a name or a number matches no pattern, and stays in English.
inline QString textOf(const Problem& problem) {
    return QCoreApplication::translate("Sentence", problem.message.c_str());
}

/// For a button or a menu, where `&` would mark a shortcut and a tab would begin a column.
inline QString plainCaption(QString text) { return text.replace('&', "&&").replace('\t', ' '); }

/// For a tooltip, which guesses whether its text is markup.
inline QString plainTip(const QString& text) { return "<qt>" + text.toHtmlEscaped() + "</qt>"; }

/// For a window's title, where `[*]` would mark the place for unsaved work.
inline QString plainTitle(QString text) { return text.replace("[*]", "[*][*]"); }

} // namespace understudy
