#pragma once

#include "editor/document/pack_document.h"

class QAction;
class QMenu;
class QWidget;

namespace yendor {

class SheetView;

/// What can be done to the table in front: the Edit menu, most of the View menu, and the context menus.
class TableCommands : public QObject {
    Q_OBJECT

public:
    /// Most keys work anywhere in `workspace`. Those that mean something else to other widgets, such as
    /// Delete, work only within `tables`.
    TableCommands(PackDocument& document, QWidget& workspace, QWidget& tables);

    QMenu* editMenu() const { return editMenu_; }
    QMenu* viewMenu() const { return viewMenu_; }
    /// Those that deserve a button.
    const QList<QAction*>& principal() const { return principal_; }
    /// Adds a command that first hands in any text being typed, and is refused if that is not valid.
    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act);

    /// Gives a view its context menus.
    void adopt(SheetView& view);
    void setView(SheetView& view);
    /// Enables what can be done now.
    void refresh();

Q_SIGNALS:
    /// The user wants rows of another pack.
    void copyAsked(yendor::TableId table);

private:
    enum class Needs : std::uint8_t { Nothing, Line, Rows, RowLine, Attacks, Chances, Copyable };
    struct Command {
        QAction* action;
        Needs needs;
    };

    void buildEditMenu();
    void buildViewMenu();
    void listColumns();
    bool has(Needs needs) const;

    ClassId classInView() const;
    void showNewRows(std::span<const int> ids);
    void add();
    void duplicate();
    void remove();
    void clear();
    void copy();
    void copyWithHeaders();
    void paste();
    void fill();
    void setDamage();
    void revertRows();
    void selectColumn();

    PackDocument* document_;
    QWidget* workspace_;
    QWidget* tables_;
    SheetView* view_ = nullptr;
    QMenu* editMenu_;
    QMenu* viewMenu_;
    QMenu* columnsMenu_;
    QMenu* contextMenu_;
    QList<QAction*> principal_;
    std::vector<Command> commands_;
};

} // namespace yendor
