#pragma once

#include "editor/document/pack_document.h"

#include <QLineEdit>

class QCompleter;
class QLabel;
class QStringListModel;

namespace yendor {

/// The text field that opens over a cell. Whenever its text is valid, that goes into the pack, all as one
/// undo step.
class CellEditor : public QLineEdit {
    Q_OBJECT

public:
    CellEditor(PackDocument& document, QWidget* parent);

    /// Edits all these cells, starting from `text`, which is selected.
    void open(std::vector<Place> places, const QString& text);
    bool isOpen() const { return !places_.empty(); }
    /// The first of its cells. It must be open.
    const Place& place() const { return places_.front(); }
    /// Replaces the selected text, as a key would.
    void type(const QString& keys);
    /// Lists everything that the cell can hold, if that is a choice.
    void offerChoices();
    void cover(QRect cell);

    /// Closes, keeping the text. If that is not valid it stays open, says why, and returns false.
    bool commit();
    /// Closes, taking back whatever was typed.
    void cancel();
    /// Closes, leaving the pack as it stands.
    void dismiss();
    /// Why the text is not valid; empty if it is.
    const QString& fault() const { return fault_; }

Q_SIGNALS:
    /// It has opened or closed, or `fault` is new.
    void stateChanged();
    /// It was closed by a key that moves to another cell: Up, Down, Tab or Backtab.
    void moveAsked(Qt::Key way);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void tryText();
    void apply();
    void offer(const QString& typed);
    void takeOffer();
    void setFault(const QString& fault);

    PackDocument* document_;
    QStringListModel* offers_;
    QCompleter* completer_;
    QLabel* complaint_;
    std::vector<Place> places_;
    std::shared_ptr<const Pack> base_;   ///< From before it opened.
    std::shared_ptr<const Pack> latest_; ///< What it last made; null while it is making another.
    Gesture gesture_;
    QString fault_;
    bool pending_ = false; ///< Whether there is typing that the pack does not have.
};

} // namespace yendor
