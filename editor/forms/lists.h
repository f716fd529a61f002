#pragma once

#include "editor/forms/controls.h"

class QBoxLayout;
class QVBoxLayout;

namespace yendor::form {

/// One entry of a list: a line of controls, and whatever goes under it.
class Entry : public QWidget {
public:
    Entry(Field& field, const QString& path, bool chip);

    void add(QWidget* control, int stretch = 0);
    void addBelow(QWidget* widget);
    /// Adds a button that opens a panel of rarer controls, which `fill` makes when it is first wanted.
    /// While the panel is shut, `summary` says what is set in it.
    void addFold(std::function<void(QBoxLayout& panel)> fill, std::function<QString()> summary);

    /// Its place in the whole list.
    std::function<std::size_t()> index;
    /// Moves it up or down its list.
    std::function<void(int step)> shift;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Field* field_;
    bool chip_;
    QVBoxLayout* rows_;
    QBoxLayout* line_;
};

/// Entries with the buttons that add, remove and reorder them. It keeps its entries for the next value, and
/// shows a long list a page at a time.
class List : public QWidget {
public:
    enum class Shape : std::uint8_t {
        Lines,
        Nested, ///< Lines under another entry, which places the button that adds.
        Chips,
    };

    /// The list, with its type taken away.
    struct Items {
        std::function<std::size_t()> size;
        std::function<void(Entry&, int slot)> fill;
        std::function<void(std::size_t)> remove;
        std::function<void(std::size_t, std::size_t)> swap;
    };

    List(Field& field, const QString& path, Shape shape, const QString& addWords, Items items);

    Button* addButton() const { return add_; }
    /// Has the button call `append`, or open a picker of `offers`.
    void addBy(std::function<void()> append);
    void addFrom(std::function<Offers()> offers);
    /// Gives the keyboard to the last entry's first text box, if it has one.
    void visitLast();

private:
    void addEntry();
    QWidget* shiftButtons(Entry& entry);
    void addPager(QBoxLayout& rows);
    void shift(std::size_t from, int step);
    void showPageOf(std::size_t index);
    void showEntries();

    Field* field_;
    Shape shape_;
    Items items_;
    Button* add_;
    QLayout* flow_ = nullptr;
    std::vector<Entry*> entries_;
    std::size_t first_ = 0;
};

/// What fills a list's entries, and where new ones come from: `next`, or else a picker.
template <typename Item>
struct ListPlan {
    using Append = std::function<void(const Item&)>;

    List::Shape shape = List::Shape::Lines;
    QString addWords;
    std::function<void(Entry&, const Part<Item>&)> fill;
    std::function<Offers(const Append&)> offers = {};
    std::function<Item()> next = {};
};

template <typename Item>
List* listOf(const Part<std::vector<Item>>& part, const ListPlan<Item>& plan) {
    using Items = std::vector<Item>;
    auto* list =
        new List(*part.field, part.path, plan.shape, plan.addWords,
                 {.size = [part] { return part.get().size(); },
                  .fill = [part, fill = plan.fill](
                              Entry& entry, int slot) { fill(entry, itemOf(part, slot, entry.index)); },
                  .remove =
                      [part](std::size_t index) {
                          part.change([&](Items& items) {
                              items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
                          });
                      },
                  .swap =
                      [part](std::size_t a, std::size_t b) {
                          part.change([&](Items& items) { std::swap(items[a], items[b]); });
                      }});
    const auto append = [part, list](const Item& item) {
        const std::size_t before = part.get().size();
        part.change([&](Items& items) { items.push_back(item); });
        if (part.get().size() > before)
            list->visitLast();
    };
    if (plan.next)
        list->addBy([append, next = plan.next] { append(next()); });
    else
        list->addFrom([append, offers = plan.offers] { return offers(append); });
    return list;
}

/// A label that follows a choice, with its help as a tooltip.
QWidget* choiceLabel(Field& field, const QString& path, std::function<Choice()> shown);
/// Chips for some rows of a table.
QWidget* rowChips(const Part<std::vector<int>>& ids, const std::function<TableId()>& table);

/// What `full` has after `bare`, which is the same text without its rarer parts.
QString rarerParts(const Pack& pack, const CellValue& full, const CellValue& bare);

} // namespace yendor::form
