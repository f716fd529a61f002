#pragma once

#include "editor/document/pack_document.h"

class QDialog;
class QPushButton;

/// The questions and refusals that every editor has.
namespace yendor {

/// A heading, a body and buttons, of which the last accepts. It deletes itself when it closes. `size` grows
/// with the size of text, as far as the window allows.
QDialog* openDialog(QWidget* parent, const char* name, const QString& heading, QWidget* body,
                    std::initializer_list<QPushButton*> buttons, QSize size);

/// Deletes rows of the place's table. If other cells use them, it first shows what will become of those, and
/// asks. `rows` names them.
void deleteRows(QWidget* parent, PackDocument& document, const Place& place, std::span<const int> ids,
                const QString& rows);

/// Says why an edit was refused, a line for each cause.
void showRefusal(QWidget* parent, const QString& heading, const QString& causes);

} // namespace yendor
