from myjev.cli import main

main()
