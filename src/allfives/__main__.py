from allfives.cli import main

main()
