#pragma once

#include "editor/base/worker.h"
#include "editor/theme/theme.h"
#include "engine/store/query.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace yendor {

class OpenSave;
class TextTable;

/// Runs SQL on the save, on another thread.
class QueryTab : public QWidget {
public:
    explicit QueryTab(OpenSave& save);

    /// Whether a query was running.
    bool cancel();

private:
    void run();
    void finish(QueryResult result, const QString& note, theme::Paint color);
    void goToRow(int row);

    OpenSave* save_;
    QueryResult result_;
    bool secretsShown_ = false; ///< The result, or the query under way, may hold hidden state.
    QPlainTextEdit* text_;
    QPushButton* run_;
    QPushButton* cancel_;
    QLabel* note_;
    TextTable* table_;
    Worker worker_;
};

} // namespace yendor
