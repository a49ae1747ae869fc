from pylex.cli import main

main()
