#pragma once

#include "model/document/Document.h"

namespace vaward {

/// The armies and scenarios that ship with Vaward. The army of resources/examples/NAME.txt has the id
/// "example-NAME".
QList<Document> exampleDocuments();

/// The army of resources/examples/`name`.txt, such as "midlish". There must be one.
Army exampleArmy(const QString &name);

} // namespace vaward
