#pragma once

#include "editor/odds/odds.h"

#include <QWidget>

namespace yendor {

/// A monster's charts: the hero's chance by level, as saved and as edited, and where it appears. It holds the
/// controls for the assumed hero, and works only while it is visible.
class MonsterInsight : public QWidget {
    Q_OBJECT

public:
    MonsterInsight(PackDocument& document, Odds& odds);
    void showMonster(MonsterId monster);

Q_SIGNALS:
    void playtestAsked();
};

/// An item's chart: the chance of having found one by each depth, as saved and as edited.
class ItemInsight : public QWidget {
    Q_OBJECT

public:
    explicit ItemInsight(PackDocument& document);
    void showItem(ItemKindId item);

Q_SIGNALS:
    void playtestAsked();
};

} // namespace yendor
