#pragma once

#include "rules/base/Result.h"

#include <QList>

namespace vaward {

struct Language
{
    QString code;
    /// In the language itself.
    QString name;
};

/// English, then each language that has a translation.
QList<Language> availableLanguages();

/// Takes "de", "de_AT" and the like; or nothing, to follow the system. A language that Vaward does not have
/// is refused, and changes nothing.
Result<> setLanguage(const QString &code);

} // namespace vaward
