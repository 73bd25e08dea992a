#pragma once

#include "app/window/kinds/kind_panel.h"
#include "app/window/painter/painter_dialog.h"
#include "tests/app/window/typist.h"

namespace understudy {

/// The dialog that is in front. It is made the active window, as a desktop would make it.
QDialog& frontDialog();
/// Gives the window the keyboard again after a dialog.
void returnTo(Maker& maker);

/// Clicks New thing, and then the picture that the search finds.
void makeFromLibrary(Maker& maker, const QString& search);
/// Goes into Draw mode with the kind selected.
KindPanel& openPanel(Maker& maker, const std::string& kind);
/// Says whether the widget, or a parent of it, took them.
bool dropFiles(QWidget& widget, const QStringList& paths);

const Kind& kindCalled(const Maker& maker, const std::string& name);
/// A PNG of one colour.
QString writePicture(const QString& path, QSize size, QColor colour);

} // namespace understudy
