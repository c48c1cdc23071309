#pragma once

#include "model/document/DocumentKinds.h"
#include "model/game/Game.h"

#include <variant>

namespace vaward {

/// Whatever the library lists and the window opens.
using Document = std::variant<Game, Scenario, Army, SharedRules>;

inline DocumentKind kindOf(const Document &document)
{
    return DocumentKind(document.index());
}

DocumentId idOf(const Document &document);
QString nameOf(const Document &document);
/// The rules that it is played under, or that it is.
SharedRules rulesOf(const Document &document);
/// The scenario that it is, or that a game is played from; null for the other kinds.
const Scenario *scenarioIn(const Document &document);
/// A built-in rule set under another id is based on the original.
Document withIdAndName(Document document, const DocumentId &id, const QString &name);

} // namespace vaward
