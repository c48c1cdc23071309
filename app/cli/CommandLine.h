#pragma once

#include "app/cli/Verb.h"

namespace vaward {

/// Whether `arguments`, without the program's name, ask for a verb, for help or for the version rather than
/// for the window. A first word that is neither a verb nor like a file is taken for a mistyped verb.
bool isCommandLineRun(const QStringList &arguments);

/// Returns the exit status. The language must already be set.
int runCommandLine(const QStringList &arguments, Console console);

/// The value of an option such as "--language", before any parser has run.
QString optionValue(const QStringList &arguments, const QString &option);

} // namespace vaward
