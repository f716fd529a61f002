#pragma once

#include "editor/forms/part.h"

namespace yendor::form {

/// The controls for a field, chosen by the type of its value.
QWidget* editorFor(Field& field);

/// The builders of the vocabulary.
QWidget* editorOf(const Part<Powers>& powers);
QWidget* editorOf(const Part<Effects>& effects);
QWidget* editorOf(const Part<Traits>& traits);

bool isVocabulary(const CellValue& value);
bool isEmptyList(const CellValue& value);
/// Whether its editor is one short line.
bool fitsBesideTitle(const CellValue& value, const Column& column);

} // namespace yendor::form
