#pragma once

#include "editor/base/worker.h"
#include "engine/check/pack_check.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace yendor {

/// New text for one cell.
struct CellEdit {
    Place place;
    std::string text;
};

/// Names a run of edits that make one undo step, such as the keys typed into one cell. 0 names none.
using Gesture = Id<struct GestureTag>;

/// The open pack, its one undo history and its problems. Views show it and hold nothing of their own.
///
/// Each version of the pack is immutable, so any thread can be handed one.
class PackDocument : public QObject {
    Q_OBJECT

public:
    explicit PackDocument(QObject* parent = nullptr);
    ~PackDocument() override;
    Q_DISABLE_COPY_MOVE(PackDocument)

    /// Before the first `reset`, the pack is blank.
    bool isOpen() const { return open_; }
    const Pack& pack() const { return *pack_; }
    const std::shared_ptr<const Pack>& sharedPack() const { return pack_; }
    /// The version that was last opened or saved, against which cells are marked as changed.
    const std::shared_ptr<const Pack>& saved() const { return saved_; }
    bool isModified() const { return modified_; }
    QUndoStack& history() { return history_; }

    /// Opens another pack, with no history.
    void reset(std::shared_ptr<const Pack> pack);
    /// Says which version the file now holds.
    void setSaved(std::shared_ptr<const Pack> pack);

    /// Makes one undo step of whatever `change` does, and none if it does nothing. If it throws, nothing has
    /// changed. `label` follows "Undo", as in "delete troll"; undo and redo show `place`.
    void edit(const QString& label, const Place& place, const std::function<void(Pack&)>& change,
              Gesture gesture = {});
    /// The same for an edit that has already been made, to a copy of `pack`.
    void commit(const QString& label, const Place& place, Pack result, Gesture gesture = {});
    /// The same for cells, all or none. Throws Error with the cause: for one cell alone, and for several as a
    /// line for each bad one, with its place.
    void setCells(std::span<const CellEdit> edits, Gesture gesture = {});
    /// Gives these cells their saved values, in one step. Those of new rows stay.
    void revert(std::span<const Place> places);

    Gesture beginGesture();
    /// Takes back a gesture's edits, if they are the latest and are not saved, leaving nothing to redo.
    void cancel(Gesture gesture);

    /// Has every editor hand in the text being typed. False if some text is not valid; its editor says why.
    bool finishTyping();

    /// Found on another thread, so for a moment after an edit they are those of the version before.
    const std::vector<Problem>& problems() const { return problems_; }
    /// Whether `problems` are those of the present version.
    bool isChecked() const { return checked_ == pack_; }

    /// Those of the present version, for whoever cannot wait for the other thread.
    std::vector<Problem> problemsNow() const { return isChecked() ? problems_ : checkPack(*pack_); }

    /// Asks the window to bring a place into view.
    void reveal(const Place& place) { Q_EMIT placeWanted(place); }

Q_SIGNALS:
    /// `pack`, `saved` or `isModified` is new.
    void changed();
    /// Another pack is open. `changed` follows.
    void replaced();
    void problemsChanged();
    void placeWanted(const yendor::Place& place);
    /// An editor whose text cannot go into the pack clears `valid`.
    void typingMustEnd(bool& valid);

private:
    class Step;

    void show(std::shared_ptr<const Pack> pack);

    std::shared_ptr<const Pack> pack_;
    std::shared_ptr<const Pack> saved_;
    std::shared_ptr<const Pack> checked_;
    std::vector<Problem> problems_;
    QUndoStack history_;
    Gesture lastGesture_;
    bool open_ = false;
    bool modified_ = false;
    Worker checker_;
};

} // namespace yendor
