from companion.screen.window.loop import main

main()
