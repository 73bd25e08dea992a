#pragma once

#include "app/window/answer/number_box.h"
#include "core/model/kind.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace understudy {

/// A row for each of a game's counters: its name, its start, whether it shows and whether it carries over.
class CounterTable : public QWidget {
    Q_OBJECT

public:
    explicit CounterTable(const std::vector<Counter>& counters);

    /// As they now stand, unchecked.
    std::vector<Counter> counters() const;
    /// Adds one with a name that is free, and returns the field for that name.
    QLineEdit* addNew();

private:
    struct Row {
        QLineEdit* name = nullptr;
        NumberBox* start = nullptr;
        QComboBox* shown = nullptr;
        QCheckBox* carries = nullptr;
    };

    void addRow(const Counter& counter);
    static void nameControls(const Row& row);

    QGridLayout* grid_ = new QGridLayout(this);
    std::vector<Row> rows_;
};

} // namespace understudy
