#pragma once

#include "app/import/level_builder.h"

// One reader for each format. Each takes text whose lines end in '\n', and fails by `failAt`.
namespace understudy {

void readTextGrids(const QString& text, LevelBuilder& builder);
void readCsvGrids(const QString& text, LevelBuilder& builder);
void readSokoban(const QString& text, LevelBuilder& builder);
void readLifeRle(const QString& text, LevelBuilder& builder);
void readLifeCells(const QString& text, LevelBuilder& builder);
void readGoldrunner(const QString& text, LevelBuilder& builder);
void readTiled(const QString& text, LevelBuilder& builder);

// For a file whose ending does not say. They are given only its beginning.
bool looksLikeCsv(const QString& text, const LevelBuilder& builder);
bool looksLikeSokoban(const QString& text);

} // namespace understudy
