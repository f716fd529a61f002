#pragma once

#include "editor/forms/field.h"

namespace yendor::form {

/// A piece of a field's value that a control shows and edits: the dice of the second attack, say.
template <typename Value>
struct Part {
    Field* field;
    QString path; ///< Names its control, as in `attacks.1.damage`.
    std::function<const Value&()> get;
    std::function<void(const Value&)> set;

    void change(const std::function<void(Value&)>& edit) const {
        Value value = get();
        edit(value);
        set(value);
    }

    /// Runs `show` with the value at each refresh.
    void follow(std::function<void(const Value&)> show) const {
        field->follow([read = get, show = std::move(show)] { show(read()); });
    }

    /// Shows a widget only while the value calls for it.
    void showWhen(QWidget* widget, std::function<bool(const Value&)> wanted) const {
        follow(
            [widget, wanted = std::move(wanted)](const Value& value) { widget->setVisible(wanted(value)); });
    }

    template <typename Member, typename Owner>
    Part<Member> member(const char* name, Member Owner::* pointer) const {
        return {field, path + '.' + name,
                [read = get, pointer]() -> const Member& { return read().*pointer; },
                [whole = *this, pointer](const Member& member) {
                    whole.change([&](Value& value) { value.*pointer = member; });
                }};
    }

    /// The same piece seen as another type.
    template <typename Other>
    Part<Other> as(std::function<Other(const Value&)> view,
                   std::function<void(Value&, const Other&)> store) const {
        return {field, path,
                [read = get, view = std::move(view), seen = std::make_shared<Other>()]() -> const Other& {
                    return *seen = view(read());
                },
                [whole = *this, store = std::move(store)](const Other& other) {
                    whole.change([&](Value& value) { store(value, other); });
                }};
    }
};

template <typename Value>
Part<Value> wholeOf(Field& field, const QString& path) {
    return {&field, path, [&field]() -> const Value& { return std::get<Value>(field.value()); },
            [&field](const Value& value) { field.set(CellValue(std::in_place_type<Value>, value)); }};
}

/// An entry of a list. Past the list's end, where a control waits hidden to be used again, it is blank.
template <typename Item>
Part<Item> itemOf(const Part<std::vector<Item>>& list, int slot, const std::function<std::size_t()>& index) {
    return {list.field, list.path + '.' + QString::number(slot),
            [read = list.get, index, blank = Item{}]() -> const Item& {
                const std::vector<Item>& items = read();
                return index() < items.size() ? items[index()] : blank;
            },
            [list, index](const Item& item) {
                if (index() < list.get().size())
                    list.change([&](std::vector<Item>& items) { items[index()] = item; });
            }};
}

template <TableId Table, typename Rep>
Part<Reference> referenceOf(const Part<RowId<Table, Rep>>& id) {
    return id.template as<Reference>(
        [](RowId<Table, Rep> row) { return Reference{Table, row.value}; },
        [](RowId<Table, Rep>& row, Reference chosen) { row.value = static_cast<Rep>(chosen.id); });
}

} // namespace yendor::form
