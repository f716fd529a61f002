#pragma once

#include "editor/levels/open_level.h"
#include "engine/draw/clips.h"
#include "engine/draw/strokes.h"

namespace yendor {

enum class Tool : std::uint8_t { Brush, Line, Room, Corridor, Fill, Erase, Pick, Select, Type };

/// The tool in hand, its ink, the cursor and the selection. The mouse and the keyboard work it alike: move,
/// press, move, release. The document changes only on release, so a stroke is one undo step.
class Pen : public QObject {
    Q_OBJECT

public:
    explicit Pen(OpenLevel& level);

    Tool tool() const { return tool_; }
    const Ink& ink() const { return ink_; }
    Point cursor() const { return cursor_; }
    bool isDown() const { return !trail_.empty(); }
    /// Whether a pasted clip is following the cursor.
    bool isStamping() const { return stamp_.has_value(); }
    /// The level as it would be if the stroke ended here.
    const Drawing& shown() const { return preview_ ? *preview_ : level_->drawing(); }
    /// The selection, or the room or clip that is being placed.
    std::optional<Rect> box() const { return box_; }

    void setTool(Tool tool);
    /// Takes up the brush too, unless the tool uses ink.
    void setInk(const Ink& ink);
    /// Takes the ink from a cell.
    void pickAt(Point cell);

    /// Stops at the edge of the map.
    void moveTo(Point cell);
    void press();
    /// The same, except that inside the selection, or on a thing with the selection tool, it drags that.
    void grab();
    void release();
    /// One key for both: it presses, and then releases at once unless the tool needs a second cell.
    void tap();
    /// Gives up the stroke, else the clip, else the selection, else typing. False if there was none.
    bool cancel();

    /// Puts what a glyph means at the cursor, and moves right.
    void type(char32_t glyph);
    void typeBackspace();
    void typeReturn();

    void select(Rect box);
    /// The selection, or else the cursor's cell. For one cell with things on it, only they are taken.
    Drawing copy() const;
    void remove(const QString& label);
    void nudge(Point step);
    /// Turns the clip, else the selection, else the whole map.
    void turn(Turning turning);
    /// The clip follows the cursor until the next press.
    void hold(Drawing clip);
    void toggleLight();

Q_SIGNALS:
    /// The tool or the ink is new.
    void equipped();
    /// The cursor or the box is.
    void moved();
    /// `shown` is.
    void previewed();
    void refused(const QString& why);

private:
    /// A selection that has been lifted. What it passes over is kept, until something else is selected.
    struct Floating {
        Drawing under;
        Drawing clip;
        Gesture gesture;
    };

    const Pack& pack() const { return level_->pack(); }
    Rect target() const { return box_.value_or(Rect::around(cursor_, 0)); }
    bool takesOnlyThings() const;
    Drawing withoutTarget() const;
    Floating& lift();
    void land(const Floating& floating, Point corner);
    void drawStroke();
    QString strokeLabel() const;
    void preview();
    void commit(const QString& label, Gesture gesture = {});
    void forget();
    void strike(const Ink& ink);

    OpenLevel* level_;
    Tool tool_ = Tool::Select;
    Tool inkTool_ = Tool::Brush; ///< The last that used ink.
    Ink ink_;
    Point cursor_;
    std::vector<Point> trail_;  ///< Each cell that the stroke has crossed.
    std::optional<Point> grip_; ///< While dragging, the cursor's place in the selection.
    std::optional<Rect> box_;
    std::optional<Floating> floating_;
    std::optional<Drawing> stamp_;
    std::optional<Drawing> preview_;
    Gesture typing_;
    int margin_ = 0; ///< The column at which typing began.
    bool committing_ = false;
};

} // namespace yendor
