#pragma once

#include "editor/document/pack_document.h"
#include "editor/theme/theme.h"

#include <QWidget>

#include <deque>

class QBoxLayout;
class QLabel;

namespace yendor::form {

/// One column of the chosen rows: its title, editor, help, problems and saved value.
///
/// The editor's controls hold no value. They read the first row's through `value` whenever the field
/// refreshes, and hand a whole new one to `set`.
class Field : public QWidget {
public:
    enum class Role : std::uint8_t {
        Name,    ///< The form's heading.
        Leading, ///< Has a heading of its own.
        Plain,
        Alone, ///< The form's heading gives its title.
        Brief, ///< For a narrow form: its help is a tooltip, and its saved value is not shown.
        Bare,  ///< Only its editor, which shows a part of the value under titles of its own.
    };

    using EditorMaker = std::function<QWidget*(Field&)>;

    /// `ids` must outlive the field, and name rows that exist whenever it refreshes. Without `makeEditor`, it
    /// has the editor for its type.
    Field(PackDocument& document, const TableSchema& table, const Column& column, const std::vector<int>& ids,
          Role role, const EditorMaker& makeEditor = {});

    const Pack& pack() const { return *pack_; }
    const std::shared_ptr<const Pack>& sharedPack() const { return pack_; }
    const Column& column() const { return *column_; }
    Role role() const { return role_; }
    Place place() const { return placeOf(ids_->front()); }
    CellAt cell() const { return {*table_, row_, *column_}; }
    const CellValue& value() const { return value_; }

    void refresh();
    void showProblems();

    /// Runs `show` at each refresh, after those given before it.
    void follow(std::function<void()> show) { followers_.push_back(std::move(show)); }
    void refreshControls();
    /// Says what the value comes to. An editor may move it into its own layout.
    QLabel* hint() const { return hint_; }

    /// Gives every row this value, or shows why not.
    void set(const CellValue& value);
    /// The same for a value that stands for several cells. `what` names it in the undo history.
    void change(const QString& what, const std::function<void(Pack&, std::size_t row)>& edit);

    /// The user has changed the text of a box, which stood for `held`. `apply` reads it and calls `set`. If
    /// that throws Error, the box keeps its text and the pack goes back to before the visit.
    void type(QWidget* box, const QString& held, const std::function<void()>& apply);
    /// Whether a box that now stands for `held` should show that in place of its text.
    bool mayRewrite(QWidget* box, const QString& held);
    /// What is typed next makes another undo step.
    void endVisit();
    /// Takes back the visit's edits and any refused text. False if there were none.
    bool cancelTyping();
    /// Drops all typed text. Returns a sentence about any that was refused.
    QString forgetTyping();
    /// A box whose text the pack would not take, or null.
    QWidget* refusedBox() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Text that the user typed, which may differ from the pack's spelling of it.
    struct Draft {
        QWidget* box;
        QString held;
        QString refusal;
    };

    Place placeOf(int id) const { return {table_->id(), id, std::string(column_->name)}; }
    std::vector<CellEdit> editsFor(const CellValue& value) const;
    void submit(const std::function<void(Gesture)>& edit);
    void dropDrafts(const std::function<bool(const Draft&)>& goes);
    bool isTerse() const { return role_ == Role::Brief || role_ == Role::Bare; }
    void compareRows();
    void arrange();
    void revert();

    PackDocument* document_;
    const TableSchema* table_;
    const Column* column_;
    const std::vector<int>* ids_;
    Role role_;

    /// The version last shown. Other views hear of a new one first, and may move the focus as they do.
    std::shared_ptr<const Pack> pack_;
    std::size_t row_ = 0;
    CellValue value_;
    bool changed_ = false;
    bool mixed_ = false;
    std::deque<std::function<void()>> followers_; ///< A follower may add others.

    std::vector<Draft> drafts_;
    QWidget* visited_ = nullptr;
    Gesture gesture_;
    bool typing_ = false;
    QString refusal_; ///< Of a click or a choice.

    QBoxLayout* titled_;
    QLabel* title_;
    QLabel* hint_;
    QLabel* help_;
    QLabel* errors_;
    QLabel* warnings_;
    QWidget* savedLine_;
    QWidget* editor_ = nullptr;
    QString savedText_;
};

/// The controls under a widget that Tab can reach, hidden ones included, in the order of its layouts.
std::vector<QWidget*> tabStops(QWidget* widget);

/// The small capitals above some fields.
QLabel* sectionHeading(const QString& words);

/// A small wrapped label, hidden until `say` gives it words.
QLabel* note(const QString& name, theme::Paint color);
void say(QLabel* note, const QString& words);
/// The same for a fault, which is read out if it is new.
void sayAloud(QLabel* note, const QString& words);

} // namespace yendor::form
