#pragma once

#include "editor/saves/change_sheet.h"

class QStackedWidget;
class QTabBar;

namespace yendor {

class LogTab;
class OpenSave;
class QueryTab;
class SubjectTab;

/// The tabs beside the map.
class Inspector : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Changes, Hero, Monsters, Items, Looks, Log, Sql, World };
    static constexpr std::array tabNames{QT_TR_NOOP("Changes"), QT_TR_NOOP("Hero"),  QT_TR_NOOP("Monsters"),
                                         QT_TR_NOOP("Items"),   QT_TR_NOOP("Looks"), QT_TR_NOOP("Log"),
                                         QT_TR_NOOP("SQL"),     QT_TR_NOOP("World")};

    explicit Inspector(OpenSave& save);

    Tab tab() const;
    void showTab(Tab tab);
    /// Selects a thing, under the tab that lists it.
    void reveal(SubjectKey key);
    void setDetail(Detail detail);
    /// Whether one was running.
    bool cancelQuery();
    LogTab& log() const { return *log_; }

Q_SIGNALS:
    void tabChanged();

private:
    void showChanges();

    OpenSave* save_;
    Detail detail_ = Detail::Usual;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    FactList* changes_;
    std::vector<SubjectTab*> subjects_;
    SubjectTab* levels_;
    SubjectTab* pursuers_;
    LogTab* log_;
    QueryTab* query_;
};

} // namespace yendor
