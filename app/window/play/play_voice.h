#pragma once

#include "editor/canvas/cell_card.h"
#include "engine/input/prompt.h"

#include <QObject>

#include <set>

namespace yendor {

class MapCanvas;
class RowList;
class Session;

/// Tells a screen reader what each key has brought about: messages, enemies in view, questions, what is
/// looked at, and lists that open. With no reader it does nothing.
class PlayVoice : public QObject {
public:
    /// What the view shows that the session does not say.
    struct Shown {
        QString remark;    ///< Under the map.
        QString listTitle; ///< Empty while the list is the pack, or answers a prompt.
        QString sideTitle; ///< Of the panel beside the map.
    };

    /// It gives the map its description, and lasts as long as the map.
    PlayVoice(const Session& session, MapCanvas& map, const RowList& list);

    /// Call once the view is up to date.
    void speak(const Shown& shown);
    /// Has the next `speak` read out the list, whatever it is.
    void readList() { listWanted_ = true; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void say(const QString& text) const;
    void sayMessages(std::size_t count) const;
    void sayArrivals(const HeroView& view);
    void sayPrompt(const Prompt& prompt);
    void sayLookedAt(const HeroView& view, const Prompt& prompt);

    const Session* session_;
    MapCanvas* map_;
    const RowList* list_;
    std::size_t messagesSaid_;
    std::set<CreatureId> enemies_;
    QString question_;
    std::string typed_;
    QString lookedAt_;
    Shown shown_;
    bool listWanted_ = false;
};

/// Names the widget that takes a game's keys, and has it say which of them describes the surroundings.
void introduceGame(QWidget& page, const Session& session);

} // namespace yendor
