#pragma once

#include "engine/inspect/meddling.h"

#include <QWidget>

class QAction;
class QMenu;

namespace yendor {

class OpenSave;
class SaveMap;

/// What can be done to a copy of the moment besides typing over a value. It shows only during an edit.
class EditBar : public QWidget {
    Q_OBJECT

public:
    /// Its commands go in `menu`.
    EditBar(OpenSave& save, const SaveMap& map, QMenu& menu);

Q_SIGNALS:
    void added(yendor::SubjectKey key);
    void refused(const QString& why);

private:
    void pickRow(TableId table, const QAction& command, const std::function<Addition(int)>& add);
    void removeSelected();
    void refresh();

    OpenSave* save_;
    const SaveMap* map_;
    QAction* addMonster_;
    QAction* addItem_;
    QAction* remove_;
    QAction* undo_;
};

} // namespace yendor
