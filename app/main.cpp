#include "rules/base/Tr.h"

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    vaward::installEnglishPlurals();
    return 0;
}
