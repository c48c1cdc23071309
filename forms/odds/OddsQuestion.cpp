#include "forms/odds/OddsQuestion.h"

#include "rules/base/Tr.h"

namespace vaward {

QString OddsQuestion::title(qsizetype index) const
{
    const Rulebook &rulebook = rulebooks[index];
    const QStringList options = rulebook.rules().optionNames(rulebook.options());
    const QString name = rulebook.rules().name.shown();
    return options.isEmpty() ? name : Tr::tr("%1, with %2").arg(name, joinedWithAnd(options));
}

} // namespace vaward
